// Errors about a maze given as a picture.
import { messageMaker } from '../message.js';

export const pictures = {
  badPixelData: 'readPicture takes a width, a height, and data with four numbers to a pixel.',
  tooManyPixels: 'This picture is {width} × {height}, but at most {limit} pixels are read. Scale it down.',
  pictureNotRead: 'This picture was not read as a maze: {reason}',
  pictureHasNoContrast: 'it has no dark and light to tell walls from floor. Use one in black and white.',
  pictureIsShaded: 'it is mostly shades or colours, as a photo is. Use a drawing in black and white.',
  pictureHasNoOuterWall:
    'it has no upright, rectangular outer wall. A round, hexagonal, tilted, cropped or framed maze cannot be read.',
  pictureHasNoGrid: 'its walls do not lie on one grid of square cells. Use a sharp, upright picture of a single maze.',
  pictureHasOtherColors:
    'it has colour besides one green start and orange or red goals, such as a path or traps. Use the unsolved maze.',
  pictureIsUnclear:
    'something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.',
  pictureIsUnclearAt:
    '{x} pixels from its left and {y} from its top, something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.',
} as const;

export const pictureMessage = messageMaker(pictures);
