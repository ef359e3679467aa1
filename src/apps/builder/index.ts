// The script of builder.html.
import { setOrigin } from '../../element/dist-files.js';
import '../../entries/index.js';
import '../../entries/lang/de.js';
import '../../entries/lang/es.js';
import '../../entries/lang/fr.js';
import '../../entries/lang/zh.js';
import { sharedStyles } from '../shared-styles.js';
import { galleryStyles } from './gallery.js';
import { pageStyles } from './page-styles.js';
import { BuilderPage } from './page.js';
import { partStyles } from './parts.js';
import { pictureStyles } from './pictures.js';
import { previewStyles } from './preview.js';

// The other files of dist/ lie beside this page.
setOrigin({ entry: 'classic', address: new URL('maze-animator.js', location.href).href });

document.adoptedStyleSheets = [
  sharedStyles,
  pageStyles,
  galleryStyles,
  pictureStyles,
  previewStyles,
  ...partStyles,
].map((each) => each.styleSheet!);
customElements.define('builder-page', BuilderPage);
const page = document.body.appendChild(new BuilderPage());

// The browser would leave the page for a dropped file. The gallery opens it, and a part may have taken it already.
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const isInGallery = page.querySelector('.gallery') !== null;
    page.classList.toggle('dropping', isInGallery && type === 'dragover');
    if (!isInGallery) event.dataTransfer.dropEffect = 'none';
    else if (type === 'drop') void page.open(event.dataTransfer.files[0]);
  });
}
