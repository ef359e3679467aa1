// Neutral Spanish, which addresses the student as "tú". One term for one thing:
//   cell celda, wall pared, level piso, start inicio, goal meta, path camino, route ruta, way vía, cost costo,
//   carve excavar, try probar, solver solucionador, frame marco, push apilar, pop desapilar, stale obsoleta,
//   return retornar (with a value, devolver), loop ciclo (in a program, bucle), log registro, trace traza.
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
