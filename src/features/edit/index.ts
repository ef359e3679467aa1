/**
 * Tools for ends, walls and traps, and a box for a maze's text.
 *
 * @csspart edit - The tool picker. Each tool is `<name>-tool-button`.
 * @csspart maze-text - The edit panel's text box and its fields, with `reading`: how the text was read.
 */
import type { Feature } from '../../element/feature.js';
import { hasPanel } from '../../element/session/queries.js';
import { editStrings } from '../../lang/en/edit.js';
import { feature as givenMaze } from '../given-maze/index.js';
import { feature as shapes } from '../shapes/index.js';
import { Grip } from './grip.js';
import { handOf } from './hand.js';
import { Intake } from './intake.js';
import { LeaveWarning } from './leave-warning.js';
import { applyOnLeaving } from './leaving-box.js';
import { mazeTextPanel } from './maze-text.js';
import { styles } from './styles.js';
import { toolsPanel } from './tools.js';

export const feature: Feature<'edit'> = {
  name: 'edit',
  requires: [givenMaze, shapes],
  panel: { role: 'form' },
  strings: editStrings,
  styles: [styles],
  activity: (state) => (hasPanel(state, 'edit') ? { hand: handOf(state) } : undefined),
  mount({ host, store }) {
    host.addController(new Grip(host, store));
    host.addController(new LeaveWarning(host, store));
    applyOnLeaving(host, store);
    const intake = new Intake(store);
    return {
      onInput: (event) => intake.handleEvent(event),
      toolbar: (view) => (hasPanel(view.state, 'edit') ? toolsPanel(view) : undefined),
      tabs: (view) => [{ id: 'edit', title: view.t('edit'), body: () => mazeTextPanel(view, intake) }],
    };
  },
};
