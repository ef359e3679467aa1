import { results } from '../../lang/fr/results.js';
import { strings } from '../../lang/fr/strings.js';
import { registerTranslation } from '../../lang/registry.js';

registerTranslation('fr', strings, { results });
