// Clicks and drags on the picture, and the keyboard's cell cursor.
import type { Feature } from '../../element/feature.js';
import { cellCursorOf } from '../../element/session/queries.js';
import { describeCell } from './cell-description.js';
import { offer } from './offer.js';
import { Pointing } from './pointing.js';
import { styles } from './styles.js';

export const feature: Feature = {
  ...offer,
  styles: [styles],
  mount: ({ store, surface }) => ({
    onStage: new Pointing(store).hear,
    underCursor({ state, t }) {
      const [{ scene }, cursor] = [surface(), cellCursorOf(state)];
      return scene && cursor !== undefined ? describeCell(t, scene, cursor) : undefined;
    },
  }),
};
