import { results } from '../../lang/es/results.js';
import { strings } from '../../lang/es/strings.js';
import { registerTranslation } from '../../lang/registry.js';

registerTranslation('es', strings, { results });
