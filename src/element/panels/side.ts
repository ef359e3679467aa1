import { html } from 'lit';
import type { Context } from '../context.js';
import { logPanel, logTitle } from './log.js';

export function sideColumn(context: Context) {
  return html`<div class="side" part="side">
    <div class="card">
      <div class="card-head"><span class="title">${logTitle(context)}</span></div>
      <div class="card-body">${logPanel(context)}</div>
    </div>
  </div>`;
}
