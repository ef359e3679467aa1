/**
 * Tools for ends, walls and traps, and a box for a maze's text.
 *
 * @csspart edit - The tool picker. Each tool is `<name>-tool-button`.
 * @csspart maze-text - The maze's text box, with its `reading`.
 */
import type { Feature } from '../../element/feature.js';
import { hasPanel } from '../../element/session/queries.js';
import { editStrings } from '../../lang/en/edit.js';
import { feature as givenMaze } from '../given-maze/index.js';
import { feature as shapes } from '../shapes/index.js';
import { ToolGestures, pointerToolOf, toolPicker } from './tools.js';
import { MazeImporter } from './importer.js';
import { LeaveWarning } from './leave-warning.js';
import { applyOnLeaving } from './draft.js';
import { editPanel } from './panel.js';
import { styles } from './styles.js';

export const feature: Feature<'edit'> = {
  name: 'edit',
  requires: [givenMaze, shapes],
  panel: { role: 'form' },
  strings: editStrings,
  styles: [styles],
  activity: (state) => (hasPanel(state, 'edit') ? { pointerTool: pointerToolOf(state) } : undefined),
  mount({ host, store }) {
    host.addController(new ToolGestures(host, store));
    host.addController(new LeaveWarning(host, store));
    applyOnLeaving(host, store);
    const importer = new MazeImporter(store);
    return {
      onInput: (event, { t }) => importer.handleEvent(t, event),
      toolbar: (view) => (hasPanel(view.state, 'edit') ? toolPicker(view) : undefined),
      tabs: (view) => [{ id: 'edit', title: view.t('edit'), body: () => editPanel(view, importer) }],
    };
  },
};
