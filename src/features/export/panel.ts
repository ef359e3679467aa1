import { html, nothing, css } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { FeatureContext } from '../../element/feature.js';
import { type Copied, copy, copyNotice } from '../../element/panels/copy.js';
import { select, panelBody, scrollIntoPanel } from '../../element/panels/fields.js';
import { workKindOf } from '../homework/task.js';
import { markCurrentSaved } from '../../element/undo/unsaved.js';
import { button } from '../../element/panels/button.js';
import { Slice, focusOn, notify } from '../../element/session/commands.js';
import type { Job } from '../../element/session/jobs.js';
import { hasButton, isGiven } from '../../element/session/queries.js';
import type { StringKey } from '../../element/text/translator.js';
import type { View } from '../../element/view.js';
import { checkedNames, classList, classListFields } from './class-list.js';
import { embedAddress, embedCode, iframeCode, PLACEHOLDER } from './embed-code.js';
import { type Blocked, type Exporter, exporting } from './exporter.js';
import { type Download, logFile, mazeFile, pngFile, svgFile } from './files.js';
import { laneTitle, mazeTitle } from './titles.js';
import { scormFile } from './scorm/download.js';
import { linkTo, sharedLink } from './share-link.js';
import { currentSheet, worksheet } from './sheets.js';
import { slidesFields } from './slides/fields.js';

const SHEET_COUNTS = ['2', '4', '6', '10', '20', '30'];

const worksheetChoices = new Slice({ sheetCount: '6', answers: 'path' });

export function exportPanel(view: View, context: FeatureContext, exporter: Exporter) {
  const { host, mazeCanvas, log } = context;
  const { state, t, dispatch } = view;
  const { maze } = state.shown!;
  // If the page hides the solution, there are no answer pages either.
  const showsAnswers = hasButton(state, 'solution');
  const { sheetCount, answers } = worksheetChoices.of(state);
  const { progress, blocked } = exporting.of(state);
  const solver = laneTitle(view);
  const action = (name: string, label: StringKey, run: () => unknown, look?: 'primary') =>
    button({
      name,
      label: t(label),
      look,
      onClick() {
        exporter.cancel();
        dispatch(notify(undefined));
        const result = resultOrError(run);
        if (result instanceof MazeError) dispatch(notify(result));
      },
    });
  const share = ({ text, warning }: Copied) =>
    copy(view, 'export', text, warning).then((isCopied) => isCopied && dispatch(markCurrentSaved));
  const { names } = classList.of(state);
  const hasClass = names instanceof MazeError || names.length > 0;
  const printWorksheet = () => {
    const students = checkedNames(state, host);
    const count = students.length || Number(sheetCount);
    const job = worksheet(view, hasClass ? students : count, showsAnswers ? answers : 'none');
    exporter.print(job, 2 * count * maze.cellCount);
  };
  const download = (job: Job<Download>) => exporter.download(state, job);
  const downloadPicture = (fileOf: typeof svgFile) => () => {
    const picture = mazeCanvas().painted?.picture;
    if (picture) download(fileOf(view, picture));
  };

  const scorm = workKindOf(state) ? action('scorm', 'saveScorm', () => download(scormFile(view, host))) : nothing;
  const helpIfBlocked = blocked ? blockedHelp(view, host, blocked) : nothing;
  const sharing = html`<div class="row" part="sharing">
    ${action('share', 'shareLink', () => share(sharedLink(host, state)))}
    ${action('embed', 'copyEmbed', () => share(embedCode(view)))}
    ${action('iframe', 'copyIframe', () => share(iframeCode(view, mazeTitle(view, maze))))}
    ${copyNotice(view, 'export')}
  </div>`;
  // While the maze is concealed, the activity can be shared, but no picture or text of its maze.
  if (view.activity.conceals.has('maze'))
    return panelBody(
      'export',
      t('export'),
      html`${sharing}
        <div class="row" part="downloads">${scorm}</div>
        ${helpIfBlocked}`,
    );

  return panelBody(
    'export',
    t('export'),
    html` <div class="fields" part="printing">
        ${action('print', 'print', () => exporter.print(currentSheet(view), maze.cellCount), 'primary')}
        ${action('worksheet', 'worksheet', printWorksheet)}
        ${
          isGiven(state) || hasClass
            ? nothing
            : select({
                name: 'sheet-count',
                label: t('sheetCount'),
                value: sheetCount,
                choices: SHEET_COUNTS.map((count) => [count, count]),
                onChange: (count) => dispatch(worksheetChoices.change({ sheetCount: count })),
              })
        }
        ${
          showsAnswers
            ? select({
                name: 'answers',
                label: t('answers'),
                value: answers,
                choices: [
                  ['path', t('answersPath')],
                  ['trace', t('answersTrace')],
                  ['none', t('answersNone')],
                ],
                onChange: (kind) => dispatch(worksheetChoices.change({ answers: kind })),
              })
            : nothing
        }
        ${classListFields(view)}
      </div>
      ${sharing}
      <div class="row" part="downloads" role="group" aria-label=${t('download')}>
        <span class="note wide">${t('download')}</span>
        ${action('svg', 'saveSvg', downloadPicture(svgFile))} ${action('png', 'savePng', downloadPicture(pngFile))}
        ${maze.isRectangle ? action('text', 'saveText', () => download(mazeFile(maze, 'ascii'))) : nothing}
        ${action('json', 'saveJson', () => download(mazeFile(maze, 'json')))}
        ${action('log', 'plainLog', () => download(logFile(log())))} ${scorm}
        ${solver ? html`<span class="note wide">${t('exportLane', { solver })}</span>` : nothing}
      </div>
      ${slidesFields(view, context, exporter, action)}
      ${
        progress === undefined
          ? nothing
          : html`<div class="row" part="export-progress" ${ref(scrollIntoPanel)}>
              <progress aria-label=${t('working')} value=${progress}></progress>
              ${action('cancel-export', 'cancelExport', () => dispatch(focusOn('[part=export]')))}
            </div>`
      }
      ${helpIfBlocked}`,
  );
}

/**
 * An address that shows this maze outside its frame. A frame that was given its HTML directly has no address of its
 * own.
 */
function addressOf(view: View, host: Element): string | undefined {
  const link = /^(https?|file):/.test(location.href) ? resultOrError(() => linkTo(host, view.state)) : undefined;
  const address = typeof link === 'string' ? link : resultOrError(() => embedAddress(view, false));
  return address instanceof MazeError || address.startsWith(PLACEHOLDER) ? undefined : address;
}

function blockedHelp(view: View, host: Element, { message, text, image }: Blocked) {
  const { t } = view;
  const copyButton = (name: string, label: StringKey, content: string | undefined) =>
    content === undefined
      ? nothing
      : button({ name, label: t(label), onClick: () => void copy(view, 'blocked', content) });
  return html`<div class="row" part="export-blocked" ${ref(scrollIntoPanel)}>
    <span class="wide">${t(message)}</span>
    ${copyButton('copy-address', 'copyAddress', addressOf(view, host))} ${copyButton('copy-file', 'copyFile', text)}
    ${copyNotice(view, 'blocked')}
    ${image ? html`<span class="note wide">${t('saveByHand')}</span><img src=${image} alt=${mazeTitle(view, view.state.shown!.maze)} />` : nothing}
  </div>`;
}

export const styles = css`
  [part='export'] {
    gap: 1em;
  }
  :is([part='class-list'], [part='slides']) > :not(summary) {
    margin-top: 0.4em;
  }
  .class-reading {
    scroll-margin: 0.5em;
  }
  .class-reading > * + * {
    margin-top: 0.4em;
  }
  [part='class-names'] {
    max-height: 7.5em;
    margin-bottom: 0;
    padding-inline-start: 2.4em;
    overflow-y: auto;
    list-style: decimal;
    border-inline-start: 3px solid var(--_accent);
    overflow-wrap: anywhere;
  }
  [part='export-progress'] progress {
    flex: 1;
  }
  [part='export-blocked'],
  [part='copy-warning'] {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_path);
  }
  [part='export-blocked'] img {
    max-width: 100%;
    max-height: 8em;
  }
`;
