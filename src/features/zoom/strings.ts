import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  viewLeft: 'Turn left',
  viewRight: 'Turn right',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomFit: 'Show the whole maze',
  followHead: 'Follow the head',
  followHeadOf: 'Follow the head of {solver}',
  oneFloor: 'Show one floor',
  floorUp: 'Show the floor above',
  floorDown: 'Show the floor below',
  floorAlone: 'Level {level} (of {first} to {top})',
  floorOfMany: 'Level {level} (of {first} to {top}). At most {limit} floors are drawn together.',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
