// German. A move is a Zug and a step a Schritt, a path a Pfad and a way a Weg, the frontier the Front.
import type { Strings } from '../en/strings.js';
import { algorithmStrings } from './algorithms.js';
import { controlStrings } from './controls.js';
import { customAlgorithms } from './custom-algorithms.js';
import { editStrings } from './edit.js';
import { errors } from './errors.js';
import { exportStrings } from './export.js';
import { featureErrors } from './feature-errors.js';
import { findingStrings } from './findings.js';
import { homeworkStrings } from './homework.js';
import { options } from './options.js';
import { panelStrings } from './panels.js';
import { programStrings } from './program.js';
import { pseudocode } from './pseudocode.js';
import { quizStrings } from './quiz.js';
import { readers } from './readers.js';
import { stepStrings } from './steps.js';
import { testingStrings } from './testing.js';
import { titles } from './titles.js';

export const strings: Strings = {
  ...algorithmStrings,
  ...controlStrings,
  ...customAlgorithms,
  ...editStrings,
  ...errors,
  ...exportStrings,
  ...featureErrors,
  ...findingStrings,
  ...homeworkStrings,
  ...options,
  ...panelStrings,
  ...programStrings,
  ...pseudocode,
  ...quizStrings,
  ...readers,
  ...stepStrings,
  ...testingStrings,
  ...titles,
};
