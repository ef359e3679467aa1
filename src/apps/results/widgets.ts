// The small parts that the overview and the table share.
import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { t } from './strings.js';

export const bar = (fraction: number): TemplateResult =>
  html`<span class="bar" style=${styleMap({ '--fraction': fraction })}></span>`;

export const exampleButton = (mistake: string, replay: () => void): TemplateResult =>
  html`<button class="link" aria-label=${t('exampleOf', { mistake })} @click=${replay}>${t('example')}</button>`;
