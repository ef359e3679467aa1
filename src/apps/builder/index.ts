// The script of builder.html.
import { setOrigin } from '../../element/dist-files.js';
import '../../entries/index.js';
import '../../entries/lang/de.js';
import '../../entries/lang/es.js';
import '../../entries/lang/fr.js';
import '../../entries/lang/zh.js';

// The other files of dist/ lie beside this page.
setOrigin({ entry: 'classic', address: new URL('maze-animator.js', location.href).href });
