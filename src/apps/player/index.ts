// The script inside the pages that the command writes. A class has hundreds of copies, so it holds only the features
// that play a recorded run.
import { provideDistFile } from '../../element/dist-files.js';
import { define } from '../../element/maze-animator.js';
import { feature as algorithms } from '../../features/algorithms/index.js';
import { feature as givenMaze } from '../../features/given-maze/index.js';
import { feature as homework } from '../../features/homework/index.js';
import { CodeEditor } from '../../features/program/editor/code-editor.js';
import { feature as program } from '../../features/program/index.js';
import { feature as shapes } from '../../features/shapes/index.js';
import { strings } from '../../lang/en/strings.js';

provideDistFile('program/editor.js', { CodeEditor });
define([givenMaze, program, algorithms, shapes, homework], async () => ({ strings }));
