import { results } from '../../lang/zh/results.js';
import { strings } from '../../lang/zh/strings.js';
import { registerTranslation } from '../../lang/registry.js';

registerTranslation('zh', strings, { results });
