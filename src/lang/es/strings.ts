// Neutral Spanish, which addresses the student as "tú". One term for one thing:
//   cell celda, wall pared, level piso, start inicio, goal meta, path camino, route ruta, way vía, cost costo,
//   carve excavar, try probar, solver solucionador, frame marco, push apilar, pop desapilar, stale obsoleta,
//   return retornar (with a value, devolver), loop ciclo (in a program, bucle), log registro, trace traza.
import type { Phrases } from '../phrase.js';
import { controls } from './controls.js';
import { homework } from './homework.js';
import { narration } from './narration.js';
import { programs } from './programs.js';
import { customAlgorithms } from './custom-algorithms.js';
import { errors } from './errors.js';
import { mazeText } from './maze-text.js';
import { options } from './options.js';
import { pictures } from './pictures.js';
import { pseudocode } from './pseudocode.js';
import { titles } from './titles.js';

export const strings: Phrases = {
  ...options,
  ...mazeText,
  ...pictures,
  ...customAlgorithms,
  ...titles,
  ...pseudocode,
  ...errors,
  ...controls,
  ...narration,
  ...programs,
  ...homework,
};
