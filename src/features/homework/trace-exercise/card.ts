// The half that asks the questions and explains the mistakes. It lies beside the classic script.
import type { Half } from '../../../element/kit/halves.js';
import { tracingPanel } from './panel.js';
import { spokenText } from './spoken.js';
import { strings } from './strings.js';
import { styles } from './styles.js';

export const card: Half = {
  strings,
  styles: [styles],
  mount: () => ({ toolbar: tracingPanel, spoken: spokenText }),
};
