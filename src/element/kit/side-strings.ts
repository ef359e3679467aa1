import { SIDE_STRINGS } from '../../core/shapes/side-names.js';
import type { KeysOf } from '../text/strings.js';

/** The names of the directions that a plain square lacks. A feature that brings such moves passes them on with its own. */
export const sideStrings = SIDE_STRINGS;

declare module '../text/strings.js' {
  interface StringKeys extends KeysOf<typeof sideStrings> {}
}
