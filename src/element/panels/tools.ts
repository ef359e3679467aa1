import { html } from 'lit';
import type { Context } from '../context.js';
import { TOOLS } from '../state/editor.js';
import { capitalized } from '../text/strings/phrase.js';
import { button } from './button.js';

/** The edit panel's tool picker. It stays in view, since it says what a click on the maze will do. */
export function toolsPanel({ editor, host, t }: Context) {
  const pick = (tool: typeof editor.tool) => () => {
    editor.tool = tool;
    host.requestUpdate();
  };
  return html`<div class="tools row" part="edit" role="group" aria-label=${t('tools')}>
    ${TOOLS.map((tool) =>
      button({
        name: `${tool}-tool`,
        label: t(`tool${capitalized(tool)}`),
        isPressed: editor.tool === tool,
        onClick: pick(tool),
      }),
    )}
    <span class="note" role="status">${t(`hint${capitalized(editor.tool)}`)}</span>
  </div>`;
}
