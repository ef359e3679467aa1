/** @csspart java-steps - How to record a Java program. */
import { css, html, nothing } from 'lit';
import { MazeError } from '../../../core/errors.js';
import { loadDistFile } from '../../../element/dist-files.js';
import { button } from '../../../element/panels/button.js';
import { copy, copyNotice } from '../../../element/panels/copy.js';
import { saveFile } from '../../../element/save-file.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import type { View } from '../../../element/view.js';
import { mazeTextFor } from '../../../judge/program/own-maze.js';
import { writeMaze } from '../../../judge/testing/plan-for.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { otherFilesOf } from '../files/state.js';
import { mainNameOf, openFileOf } from '../files/tabs.js';
import { currentRecordOf, showsPageRecord } from '../record/play.js';
import { sourceOf } from '../source.js';
import { panelState } from '../state.js';
import { withCode } from '../testing/answer-text.js';
import { setupOf } from '../testing/state.js';
import { Slice } from '../../../element/session/commands.js';

const RECORDER = 'MazeRecord.java';

const downloads = new Slice<{ mayBeBlocked?: boolean }>({});

const baseNameOf = (path: string) => path.replace(/.*\//, '');

/** The page's maze as the program would get it in a test. Only a maze of squares has a text. */
function mazeTextOf(state: State): string | undefined {
  const [page, setup] = [pageSourceOf(state), setupOf(state)];
  if (!page || setup instanceof MazeError) return undefined;
  const { maze } = page.recordings;
  return setup.isStated
    ? writeMaze(setup.assignment, maze).text
    : mazeTextFor(sourceOf(state), maze.plain, page.given?.text);
}

/** The test passes its maze to a called method. The starter's `main` then has an example of its own, and reads no file. */
const readsMaze = (state: State): boolean =>
  !state.values.programCall ||
  [sourceOf(state), ...Object.values(otherFilesOf(state))].some((source) =>
    /System\.in\b|\b(File\w*|Paths?)\s*[.(]|\bargs\s*\[\s*\w/.test(source),
  );

function commandOf(state: State): string {
  const hasOthers = Object.keys(otherFilesOf(state)).some((name) => name.endsWith('.java'));
  const name = mainNameOf(state);
  // A name that a shell would read as more than a name is left out, since the folder does as well.
  const program = hasOthers || !/^[\p{L}\p{N}_][\p{L}\p{N}_./-]*$/u.test(name) ? '.' : name;
  const { programArgs = '' } = state.values;
  // The arguments may come from a link, and must not add a second command to the line.
  const args = /^[\p{L}\p{N}_ .,=/-]+$/u.test(programArgs) ? programArgs : readsMaze(state) && 'maze.txt';
  return `java ${RECORDER} ${program}${args ? ` -- ${args}` : ''}`;
}

function downloadButton(
  { t, dispatch }: View,
  name: string,
  file: string,
  textOf: () => Promise<string | undefined> | string | undefined,
) {
  async function save() {
    const text = await textOf();
    if (text === undefined) throw new MazeError('unsupported', featureErrorMessage('javaNoMazeText'));
    dispatch(downloads.change({ mayBeBlocked: !saveFile(file, text) }));
  }
  const onClick = () => void save().catch((failure: MazeError) => dispatch(panelState.change({ failure })));
  return button({ name, label: t('javaDownload', { file }), onClick });
}

/** Saves the file that the editor shows, which at first is the starter. */
export function saveSourceButton(view: View) {
  const { state } = view;
  const { name, source } = openFileOf(state);
  return downloadButton(view, 'save-source', baseNameOf(name || mainNameOf(state)), () => source);
}

/** A page on disk can neither fetch a file beside it nor link to it as a download, so the recorder is also a script. */
const recorderText = async () => (await loadDistFile<{ source: string }>('program/java-recorder.js')).source;

export function javaSteps(view: View) {
  const { state, t } = view;
  if (showsPageRecord(state)) return nothing;
  const [command, hasMaze] = [commandOf(state), readsMaze(state)];
  const warning = downloads.of(state).mayBeBlocked
    ? html`<p class="hint" role="status">${t('downloadBlocked')}</p>`
    : nothing;
  return html`${warning}
    <details class="java-steps" part="java-steps" ?open=${!currentRecordOf(state)}>
      <summary>${t('javaTitle')}</summary>
      <ol>
        <li>
          ${withCode(t, hasMaze ? 'javaSave' : 'javaSaveRecorder', { file: baseNameOf(mainNameOf(state)) })}
          <div class="row">
            ${downloadButton(view, 'save-recorder', RECORDER, recorderText)}
            ${hasMaze ? downloadButton(view, 'save-maze', 'maze.txt', () => mazeTextOf(state)) : nothing}
          </div>
        </li>
        <li>
          ${t('javaType')} ${hasMaze ? t('javaStandardInput') : nothing}
          <div class="row">
            <code>${command}</code>
            ${button({ name: 'copy-command', label: t('javaCopy'), onClick: () => void copy(view, 'program', command) })}
            ${copyNotice(view, 'program')}
          </div>
        </li>
        <li>${withCode(t, 'javaDrop', { ending: '.record.json', open: t('programOpen') })}</li>
      </ol>
    </details>`;
}

export const javaStyles = css`
  .java-steps ol {
    display: grid;
    gap: 0.4em;
    margin: 0.3em 0 0;
    padding-inline-start: 1.6em;
    list-style: decimal;
  }
  .java-steps .row {
    margin-top: 0.2em;
  }
  .java-steps code {
    font: 0.93em var(--mono);
    overflow-wrap: anywhere;
    direction: ltr;
  }
  .java-steps .row code {
    -webkit-user-select: all;
    user-select: all;
  }
  p.test-tools {
    margin: 0;
  }
`;
