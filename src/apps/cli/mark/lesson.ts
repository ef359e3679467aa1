// Reads the assignment from the tag in a lesson's page.
import type { RunSettings } from '../run/toolchain.js';

export interface Lesson extends RunSettings {
  /** The page's title, or else the name of its file. */
  title: string;
  /** The language of the tag, such as `de`. */
  lang: string;
  /** The tag's attributes. What its children and its link say is given as attributes too. */
  attributes: Record<string, string>;
}
