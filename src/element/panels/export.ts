import { html, nothing } from 'lit';
import { MazeError } from '../../core/errors.js';
import { formatMaze } from '../../core/formats/write.js';
import { svgOf } from '../../view/svg.js';
import type { Context } from '../context.js';
import { download } from '../export/download.js';
import { embedCode, iframeCode } from '../export/embed-code.js';
import { linkTo } from '../export/link.js';
import { print } from '../export/print.js';
import { currentSheet, nameOf, worksheet } from '../export/sheets.js';
import { logOf } from '../text/log.js';
import type { StringKey } from '../text/strings.js';
import { button } from './button.js';
import { copy, copyNotice } from './copy.js';
import { select, sheet } from './fields.js';

const SHEET_COUNTS = ['2', '4', '6', '10', '20', '30'];

export function exportPanel(context: Context) {
  const { session, host, attention, lettering, colors, t } = context;
  const { maze } = session.shown!;
  const surface = context.surface(0);
  // Where the solution is withheld, so are the answer pages.
  const offersAnswers = session.settings.lists('buttons', 'solution');
  const { sheetCount = '6', answers = 'path' } = attention;
  const action = (name: string, label: StringKey, run: () => unknown, look?: 'primary') =>
    button({
      name,
      label: t(label),
      look,
      onClick() {
        session.notices.delete('reader');
        context.attend({ copied: undefined });
        try {
          run();
        } catch (error) {
          if (!(error instanceof MazeError)) throw error;
          session.notify(error);
        }
      },
    });
  const saveText = () => {
    const needsJson = maze.isWeighted() || (maze.tiled && (maze.isGoal(maze.start) || maze.rows === 1));
    download(session, needsJson ? '.json' : '.txt', formatMaze(maze, needsJson ? 'json' : 'ascii'));
  };
  const saveSvg = () => {
    const [{ scene }, { palette }] = [surface, colors];
    if (scene && palette) download(session, '.svg', svgOf({ scene, palette, lettering }, nameOf(context, maze), true));
  };
  const savePng = () => surface.canvas?.toBlob((blob) => blob && download(session, '.png', blob));

  return sheet(
    'export',
    t('export'),
    html` <div class="fields" part="printing">
        ${action('print', 'print', () => print(currentSheet(context)), 'primary')}
        ${action('worksheet', 'worksheet', () => print(worksheet(context, Number(sheetCount), offersAnswers ? answers : 'none')))}
        ${
          session.source.isGiven
            ? nothing
            : select({
                name: 'sheet-count',
                label: t('sheetCount'),
                value: sheetCount,
                choices: SHEET_COUNTS.map((count) => [count, count]),
                onChange: (count) => context.attend({ sheetCount: count }),
              })
        }
        ${
          offersAnswers
            ? select({
                name: 'answers',
                label: t('answers'),
                value: answers,
                choices: [
                  ['path', t('answersPath')],
                  ['trace', t('answersTrace')],
                  ['none', t('answersNone')],
                ],
                onChange: (kind) => context.attend({ answers: kind }),
              })
            : nothing
        }
      </div>
      <div class="row" part="sharing">
        ${action('share', 'shareLink', () => copy(context, 'export', linkTo(host, session)))}
        ${action('embed', 'copyEmbed', () => copy(context, 'export', embedCode(session)))}
        ${action('iframe', 'copyIframe', () => copy(context, 'export', iframeCode(session, nameOf(context, maze))))}
        ${copyNotice(context, 'export')}
      </div>
      <div class="row" part="downloads" role="group" aria-label=${t('download')}>
        <span class="note wide">${t('download')}</span>
        ${action('svg', 'saveSvg', saveSvg)} ${action('png', 'savePng', savePng)}
        ${action('text', 'saveText', saveText)}
        ${action('log', 'plainLog', () => download(session, 'log.txt', `${logOf(session, t).text()}\n`))}
      </div>`,
  );
}
