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

/** The built-in generators, in the order in which Settings lists them. */
export const generators = new Map<string, MazeGenerator>(
  Object.entries({
    dfs,
    scatter,
    prim,
    kruskal,
    wilson,
    'aldous-broder': aldousBroder,
    'hunt-and-kill': huntAndKill,
    'growing-tree': growingTree,
    eller,
    sidewinder,
    'binary-tree': binaryTree,
    'recursive-division': recursiveDivision,
  }),
);
