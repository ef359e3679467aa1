import type { MazeGenerator, Solver } from '../algorithm.js';

/** The algorithms that a page has registered, by name. Their `run` already validates each step. */
export const registered = { generators: new Map<string, MazeGenerator>(), solvers: new Map<string, Solver>() };

/** Called after each registration, so that an element that asked for the name too early can try again. */
export const registrationListeners = new Set<() => void>();
