// Mazes that are given as text.
import { readMaze } from '../../core/formats/parse.js';
import type { Feature } from '../../element/feature.js';
import { keyStyles, styles } from './styles.js';
import { isGraded } from '../../element/session/graded.js';
import { editStrings } from '../../lang/en/edit.js';
import { keyCard } from './key-card.js';
import { octileHint, pathHints } from './hints.js';

export const feature: Feature<'given-maze'> = {
  name: 'given-maze',
  strings: editStrings,
  styles: [keyStyles, styles],
  catalog: { readMaze },
  // A graded task gets no hints: each of them can change the maze, and one reveals whether it has a path.
  mount: () => ({ hint: (view) => (isGraded(view.state) ? [] : [keyCard(view), pathHints(view), octileHint(view)]) }),
};
