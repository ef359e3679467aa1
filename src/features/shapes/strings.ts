import type { KeysOf } from '../../element/text/strings.js';
import { counted, type Phrases } from '../../lang/phrase.js';

export const strings = {
  orderReadAs: 'These cells have no north or south side, so the order NSEW is read as their usual one: {order}.',
  sizeOfShape: ({ shape, rows, cols }) =>
    shape === 'circle' ? counted(rows, 'ring') : `${rows}×${cols} ${shape === 'hex' ? 'hexagons' : 'triangles'}`,
  pictureOfShape: ({ shape, cells, rows, start, goal }) =>
    `Maze of ${counted(cells, shape === 'circle' ? 'cell' : shape === 'hex' ? 'hexagon' : `${shape}`)} in ${counted(rows, shape === 'circle' ? 'ring' : 'row')}, from ${start} to ${goal}.`,
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
