// The script of builder.html.
import { setOrigin } from '../../element/dist-files.js';
import '../../entries/index.js';
import '../../entries/lang/de.js';
import '../../entries/lang/es.js';
import '../../entries/lang/fr.js';
import '../../entries/lang/zh.js';
import { BuilderPage, pageStyles } from './page.js';
import { partStyles } from './parts.js';
import { previewStyles } from './preview.js';
import { sharedStyles } from './styles.js';

// The other files of dist/ lie beside this page.
setOrigin({ entry: 'classic', address: new URL('maze-animator.js', location.href).href });

document.adoptedStyleSheets = [sharedStyles, pageStyles, previewStyles, ...partStyles].map((each) => each.styleSheet!);
customElements.define('builder-page', BuilderPage);
document.body.append(new BuilderPage());
