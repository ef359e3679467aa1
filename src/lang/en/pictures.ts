// Errors about a maze given as a picture.
import { messageMaker } from '../message.js';

export const pictures = {} as const;

export const pictureMessage = messageMaker(pictures);
