import type { MazeGenerator } from '../algorithm.js';
import { aldousBroder } from './aldous-broder.js';
import { binaryTree } from './binary-tree.js';
import { dfs } from './dfs.js';
import { eller } from './eller.js';
import { growingTree } from './growing-tree.js';
import { huntAndKill } from './hunt-and-kill.js';
import { kruskal } from './kruskal.js';
import { prim } from './prim.js';
import { recursiveDivision } from './recursive-division.js';
import { scatter } from './scatter.js';
import { sidewinder } from './sidewinder.js';
import { wilson } from './wilson.js';

export const generators = new Map<string, MazeGenerator>([
  ['dfs', dfs],
  ['scatter', scatter],
  ['prim', prim],
  ['kruskal', kruskal],
  ['wilson', wilson],
  ['aldous-broder', aldousBroder],
  ['hunt-and-kill', huntAndKill],
  ['growing-tree', growingTree],
  ['eller', eller],
  ['sidewinder', sidewinder],
  ['binary-tree', binaryTree],
  ['recursive-division', recursiveDivision],
]);
