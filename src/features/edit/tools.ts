import { html } from 'lit';
import { undoButtons } from '../../element/undo/history.js';
import { button } from '../../element/panels/button.js';
import type { StringKey } from '../../element/text/translator.js';
import { capitalized } from '../../lang/phrase.js';
import { placeName } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { refusal } from './editing.js';
import { pickTool, type Tool, toolOf, toolsFor } from './hand.js';

function hintFor(tool: Tool | undefined, isTiled: boolean): StringKey {
  if (!tool) return 'hintNoTool';
  if (tool === 'wall' || tool === 'erase') return isTiled ? 'hintPaint' : 'hintEdge';
  // A finger has no right click.
  if (tool === 'ends') return matchMedia('(pointer: coarse)').matches ? 'hintEndsByTouch' : 'hintEnds';
  return tool === 'trap' ? 'hintPaint' : 'hintChoose';
}

function refusalIn({ state, t }: View): string | undefined {
  const { last } = refusal.of(state);
  if (!last?.maze || last.maze !== state.shown?.maze) return undefined;
  return t('endOnWall', { letter: t(`${last.end}Letter`), place: placeName(t, last.maze, last.cell) });
}

/** The tool picker. It stays in view, since it says what a click on the maze will do. */
export function toolsPanel(view: View) {
  const { state, t, dispatch } = view;
  const inHand = toolOf(state);
  const refused = refusalIn(view);
  const toolButton = (tool: Tool) =>
    button({
      name: `${tool}-tool`,
      label: t(`tool${capitalized(tool)}`),
      isPressed: tool === inHand,
      onClick: () => dispatch(pickTool(tool === inHand ? undefined : tool)),
    });
  return html`<div class="toolbar tools row" part="edit" role="group" aria-label=${t('tools')}>
    ${toolsFor(state).map(toolButton)} ${undoButtons(view)}
    <span class="note ${refused ? 'refused' : ''}" role="status"
      >${refused ?? t(hintFor(inHand, state.shown?.maze.tiled ?? true))}</span
    >
  </div>`;
}
