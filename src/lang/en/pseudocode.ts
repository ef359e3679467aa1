// The lines of the algorithms' pseudocode.
import { messageMaker } from '../message.js';

export const pseudocode = {} as const;

export const pseudocodeLine = messageMaker(pseudocode);
