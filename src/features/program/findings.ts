// The panel keeps a finding as a key and slots, so that its text follows the current language and cell numbering.
import type { Maze } from '../../core/maze/maze.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, sideName } from '../../element/text/words.js';
import type { Finding } from '../../judge/checks/finding.js';
import { type FindingMessage, formatSlots } from '../../judge/checks/wording.js';

interface FindingText {
  key: StringKey;
  slots: FindingMessage['slots'];
}

export interface ProgramFinding extends Omit<Finding, 'message'>, FindingText {
  /** The line of the program, or of the printed trace. */
  line?: number;
  /** The file of that line, unless it is the main one. */
  file?: string;
  /** Sentences that say whether that line is the mistake, and where else to look. */
  advice?: readonly StringKey[];
}

export interface CheckResult {
  findings: readonly ProgramFinding[];
  /** A difference from the reference solver that is not a fault. */
  remark?: FindingText;
}

export const findingText = (t: Translate, maze: Maze, { key, slots }: FindingText): string =>
  t(key, formatSlots(slots, { place: (place) => placeName(t, maze, place), side: (side) => sideName(t, side) }));
