// The script inside the pages that the command writes. A class has hundreds of copies, so it holds only the features
// that play a recorded run.
import { css } from 'lit';
import { provideDistFile } from '../../element/dist-files.js';
import { define } from '../../element/maze-animator.js';
import { feature as algorithms } from '../../features/algorithms/index.js';
import { feature as givenMaze } from '../../features/given-maze/index.js';
import { feature as homework } from '../../features/homework/index.js';
import { CodeEditor, type Contents } from '../../features/program/editor/code-editor.js';
import { feature as program } from '../../features/program/index.js';
import { feature as shapes } from '../../features/shapes/index.js';
import { strings } from '../../lang/en/strings.js';

/** An edit would remove the run, and these pages can run nothing in its place. */
class ReadOnlyEditor extends CodeEditor {
  override show(contents: Contents): void {
    super.show({ ...contents, isReadOnly: true });
  }
}

/** Only a generated maze has a number. Here that is the element's default maze, which the program never saw. */
const withoutDefaultMaze = css`
  .frame:has([part~='number']) :is(.stages, .controls, .legend) {
    display: none;
  }
`;
const player = { ...program, styles: [...program.styles!, withoutDefaultMaze] };

provideDistFile('program/editor.js', { CodeEditor: ReadOnlyEditor });
define([givenMaze, player, algorithms, shapes, homework], async () => ({ strings }));
