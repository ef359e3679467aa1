// Errors of the judge, the features and the pages.
import { messageMaker } from '../message.js';

export const errors = {} as const;

export const errorMessage = messageMaker(errors);
