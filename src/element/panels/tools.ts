import { html } from 'lit';
import type { Context } from '../context.js';
import { type Tool, TOOLS } from '../state/editor.js';
import { capitalized } from '../text/strings/phrase.js';
import { button } from './button.js';

/** The edit panel's tool picker. It stays in view, since it says what a click on the maze will do. */
export function toolsPanel(context: Context) {
  const { editor, session, host, t } = context;
  const { tiled = true, levels = 1 } = session.shown?.maze ?? {};
  const tools = TOOLS.filter((tool) => tool !== 'stairs' || (levels > 1 && !tiled));
  if (!tools.includes(editor.tool)) editor.tool = 'ends';
  const toolButton = (tool: Tool) =>
    button({
      name: `${tool}-tool`,
      label: t(`tool${capitalized(tool)}`),
      isPressed: editor.tool === tool,
      onClick() {
        editor.tool = tool;
        host.requestUpdate();
      },
    });
  const { tool } = editor;
  const hint =
    tool === 'wall' || tool === 'erase'
      ? tiled
        ? 'hintPaint'
        : 'hintEdge'
      : tool === 'trap'
        ? 'hintPaint'
        : tool === 'ends'
          ? 'hintEnds'
          : 'hintChoose';
  return html`<div class="tools row" part="edit" role="group" aria-label=${t('tools')}>
    ${tools.map(toolButton)} ${undoButtons(context)}
    <span class="note" role="status">${t(hint)}</span>
  </div>`;
}

export const undoButtons = ({ editor, t }: Context) => [
  button({
    name: 'undo',
    icon: 'backtrack',
    look: 'icon',
    label: t('undo'),
    isIdle: !editor.past.length,
    onClick: () => editor.undo(),
  }),
  button({
    name: 'redo',
    icon: 'redo',
    look: 'icon',
    label: t('redo'),
    isIdle: !editor.future.length,
    onClick: () => editor.redo(),
  }),
];
