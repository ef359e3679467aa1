// The script of results.html.
import '../../entries/classic.js';
import { fetchLanguage } from '../fetch-language.js';
import { sharedStyles } from '../shared-styles.js';
import { ResultsPage } from './page.js';
import { t, translation } from './strings.js';

// These come first, so that the page's own styles win.
document.head.prepend(Object.assign(document.createElement('style'), { textContent: sharedStyles.cssText }));
customElements.define('maze-results', ResultsPage);
const page = document.querySelector('main')!.appendChild(new ResultsPage());

async function applyLanguage(): Promise<void> {
  const lang = new URLSearchParams(location.hash.slice(1)).get('lang') ?? 'en';
  await fetchLanguage(lang);
  document.documentElement.lang = lang;
  if (!translation()) document.documentElement.lang = 'en';
  document.title = t('title');
  page.requestUpdate();
}

addEventListener('hashchange', applyLanguage);
void applyLanguage();

// The whole page takes dropped files. Otherwise the browser would open a file that missed the drop area.
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    page.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') void page.open(event.dataTransfer.files);
  });
}
