// Errors about options, attributes and limits.
import { messageMaker } from '../message.js';

export const options = {} as const;

export const optionMessage = messageMaker(options);
