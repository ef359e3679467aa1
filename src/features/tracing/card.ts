// The half that asks the questions and explains the mistakes. It lies beside the classic script.
import type { Half } from '../../element/kit/halves.js';
import { tracingPanel } from './panel.js';
import { ignoreRepeats } from './repeats.js';
import { spokenText } from './spoken.js';
import { standingOf } from './standing.js';
import { strings } from './strings.js';
import { styles } from './styles.js';

export const card: Half = {
  strings,
  styles: [styles],
  mount({ host, store }) {
    // After the last answer, a second click could land on Try again.
    ignoreRepeats(host.renderRoot, () => ['question', 'result'].includes(standingOf(store.state)?.scene ?? ''));
    return { toolbar: tracingPanel, spoken: spokenText };
  },
};
