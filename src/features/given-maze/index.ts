// Mazes that are given as text.
import { readMaze } from '../../core/formats/parse.js';
import type { Feature } from '../../element/feature.js';
import { keyStyles } from './symbol-key/styles.js';
import { isGraded } from '../../element/session/graded.js';
import { editStrings } from '../../lang/en/edit.js';
import { keyCard } from './key-card.js';
import { octileHint } from './octile-hint.js';
import { pathHints } from './path-hints.js';
import { styles } from './styles.js';

export const feature: Feature<'given-maze'> = {
  name: 'given-maze',
  strings: editStrings,
  styles: [keyStyles, styles],
  catalog: { readMaze },
  // Each of these offers to change the maze, and one says whether it has a path.
  mount: () => ({ hint: (view) => (isGraded(view.state) ? [] : [keyCard(view), pathHints(view), octileHint(view)]) }),
};
