// The half with the walk's words, buttons and keys. It lies beside the classic script.
import type { Half } from '../../../element/kit/halves.js';
import { kitStyles } from '../../../element/kit/styles.js';
import { walkPanel } from './panel.js';
import { blindWalkOf, walkOf } from './progress.js';
import { Steering } from './steering.js';
import { strings } from './strings.js';
import { styles } from './styles.js';
import { replaySentence, spokenText } from './text.js';

export const card: Half = {
  strings,
  styles: [kitStyles, styles],
  mount({ host, store }) {
    new Steering(store).listenIn(host.renderRoot);
    return {
      sentence: replaySentence,
      caption(view, sentence) {
        const walk = walkOf(view.state);
        return walk && walkPanel(view, walk, sentence);
      },
      spoken(view, usual) {
        const walk = blindWalkOf(view.state);
        return walk ? spokenText(view, walk) : usual;
      },
    };
  },
};
