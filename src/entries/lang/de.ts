import { results } from '../../lang/de/results.js';
import { strings } from '../../lang/de/strings.js';
import { registerTranslation } from '../../lang/registry.js';

registerTranslation('de', strings, { results });
