// Errors about an algorithm that a page registers.
import { messageMaker } from '../message.js';

export const customAlgorithms = {
  nameTaken: 'The name {name} is taken. Choose another.',
} as const;

export const customAlgorithmMessage = messageMaker(customAlgorithms);
