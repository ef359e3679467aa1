// The algorithms' titles, the reasons that they give for a step, and what they need of a maze.
import { messageMaker } from '../message.js';

export const titles = {} as const;

export const titleMessage = messageMaker(titles);
