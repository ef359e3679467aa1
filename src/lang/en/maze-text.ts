// Errors and questions about a maze given as text or JSON.
import { messageMaker } from '../message.js';

export const mazeText = {} as const;

export const mazeTextMessage = messageMaker(mazeText);
