/**
 * Print, worksheets, links, embed code and downloads.
 *
 * @csspart export - The export panel, which holds the rows `printing`, `sharing` and `downloads`.
 * @csspart slides - The controls for a GIF and for printing steps.
 * @csspart export-progress - An export's progress bar.
 * @csspart export-blocked - The advice when printing or downloading is blocked.
 */
import type { Feature } from '../../element/feature.js';
import { exportStrings } from '../../lang/en/export.js';
import { feature as code } from '../code/index.js';
import { feature as shapes } from '../shapes/index.js';
import { feature as stack } from '../stack/index.js';
import { Exporter } from './exporter.js';
import { exportPanel, styles } from './panel.js';

export const feature: Feature<'export'> = {
  name: 'export',
  requires: [shapes, stack, code],
  panel: { role: 'form', staysWhenConcealed: true },
  strings: exportStrings,
  styles: [styles],
  mount(context) {
    const exporter = new Exporter(context);
    return {
      tabs: (view) =>
        view.state.shown
          ? [{ id: 'export', title: view.t('export'), body: () => exportPanel(view, context, exporter) }]
          : [],
    };
  },
};
