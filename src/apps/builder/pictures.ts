// The gallery's pictures. Each is drawn from its starting point's own attributes, at a step that shows what it is for.
import { css, html, type TemplateResult } from 'lit';
import type { Playhead } from '../../core/trace/playhead.js';
import { setByPage, setTextChildren } from '../../element/session/commands.js';
import { REAL_TIME } from '../../element/session/jobs.js';
import { Session } from '../../element/session/session.js';
import { fetchText } from '../../element/session/src-fetcher.js';
import { attributeOf } from '../../element/settings/setting.js';
import { SETTING_NAMES } from '../../element/settings/table.js';
import { translator } from '../../element/text/translator.js';
import { feature as algorithms } from '../../features/algorithms/index.js';
import { feature as givenMaze } from '../../features/given-maze/index.js';
import { feature as race } from '../../features/race/index.js';
import type { Labels } from '../../view/labels.js';
import { Scene } from '../../view/scene.js';
import { scenePictures } from '../maze-pictures.js';
import type { Attributes } from './lesson.js';
import type { StartingPoint } from './starting-points.js';

/** The run of each lane, at a step. */
function lanesOf(attributes: Attributes, step: number | 'end'): readonly Playhead[] {
  // The clock stands still, so that the session does all of its work at once.
  const session = new Session([givenMaze, algorithms, race], { ...REAL_TIME, now: () => 0, fetchText, changed() {} });
  session.dispatch(setTextChildren([]));
  const all: Attributes = { ...attributes, step: String(step) };
  for (const name of SETTING_NAMES)
    if (attributeOf(name) in all) session.dispatch(setByPage(name, all[attributeOf(name)]));
  session.prepare();
  return session.state.shown!.timeline.lanes;
}

function image(lane: Playhead, labels: Labels = 'none', isOnPaper = false): TemplateResult {
  const [light, dark] = scenePictures(new Scene(lane, { labels, isCalm: true }), translator());
  return html`<picture>
    <source media="(prefers-color-scheme: dark)" srcset=${isOnPaper ? light : dark} />
    <img src=${light} alt="" />
  </picture>`;
}

const maze = (attributes: Attributes, step: number | 'end', labels?: Labels) =>
  image(lanesOf(attributes, step)[0], labels);

const CALLS_SHOWN = 5;

function withCallStack(attributes: Attributes): TemplateResult {
  const [lane] = lanesOf(attributes, 30);
  const calls = [...lane.calls.subarray(0, lane.size)].slice(-CALLS_SHOWN).reverse();
  const places = calls.map((step) => lane.grid.position(lane.trace.cell(step)));
  return html`${image(lane)}
    <span class="calls">${places.map(({ row, col }) => html`<code>solve(${row}, ${col})</code>`)}</span>`;
}

const OUTLINE = 'def solve(grid,\n    start, goal):\n  queue = [start]\n  while queue:\n    …';

const PICTURES: Record<StartingPoint['name'], (attributes: Attributes) => unknown> = {
  Recursion: withCallStack,
  Race: (attributes) =>
    html`<span class="lanes"
      >${lanesOf(attributes, 'end').map((lane) => html`<span>${image(lane)}<code>${lane.trace.run.name}</code></span>`)}</span
    >`,
  Carve: (attributes) => maze(attributes, 52),
  Quiz: (attributes) => html`${maze(attributes, 12)}<span class="question-mark">?</span>`,
  LmsQuiz: (attributes) =>
    html`${maze(attributes, 'end')}<span class="marks"
        >${[...'✓✓✗✓✓'].map((mark, index) => html`<code>${index + 1} ${mark}</code>`)}<b>4 / 5</b></span
      >`,
  Trace: (attributes) => html`${maze(attributes, 13, 'order')}<span class="pencil"></span>`,
  Program: (attributes) => html`<code class="outline">${OUTLINE}</code>${maze(attributes, 'end')}`,
  Worksheet: (attributes) =>
    [1, 3].map(
      (first) =>
        html`<span class="sheet"
          >${[first, first + 1].map((seed) => image(lanesOf({ ...attributes, seed: String(seed) }, 0)[0], 'none', true))}</span
        >`,
    ),
  Cs50: (attributes) => maze(attributes, 'end'),
  Berkeley: (attributes) => maze(attributes, 'end'),
  Aima: (attributes) => maze(attributes, 'end', 'total'),
};

const drawn = new Map<StartingPoint, unknown>();

export function pictureOf(start: StartingPoint): TemplateResult {
  if (!drawn.has(start)) drawn.set(start, PICTURES[start.name](start.attributes));
  return html`<span class="picture" aria-hidden="true">${drawn.get(start)}</span>`;
}

/** A picture is 100cqw wide and 56cqw high, so that all of it scales with its card. */
export const pictureStyles = css`
  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4cqw;
    height: 56cqw;
    overflow: hidden;
    background: color-mix(in srgb, var(--accent) 7%, var(--card));
  }
  .picture img {
    display: block;
    height: 46cqw;
    border-radius: 2px;
  }
  .picture code {
    font:
      4.2cqw/1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre;
  }
  .picture .calls {
    display: grid;
    gap: 1cqw;
  }
  .picture .calls code {
    padding: 0.5cqw 2.5cqw;
    border: 1px solid var(--border);
    border-radius: 1.5cqw;
    background: var(--card);
  }
  .picture .calls code:first-child {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 700;
  }
  .picture .lanes {
    display: flex;
    gap: 2cqw;
    text-align: center;
  }
  .picture .lanes img {
    height: 29cqw;
  }
  .picture .question-mark {
    width: 24cqw;
    border-radius: 50% 50% 50% 2cqw;
    background: var(--accent);
    color: var(--card);
    font: 700 16cqw/24cqw var(--serif);
    text-align: center;
  }
  .picture .marks {
    display: grid;
    padding: 2cqw 5cqw;
    border: 1px solid var(--border);
    border-radius: 1.5cqw;
    background: var(--card);
    text-align: center;
  }
  .picture .marks b {
    border-top: 1px solid var(--border);
    color: var(--accent);
    font: 700 6cqw/1.4 var(--serif);
  }
  .picture .pencil {
    width: 5.5cqw;
    height: 38cqw;
    margin-inline: 3cqw;
    background: linear-gradient(#e58b8b 10%, #9aa3b1 0 16%, var(--accent) 0 78%, #e8c9a0 0 92%, var(--text) 0);
    clip-path: polygon(0 0, 100% 0, 100% 78%, 50% 100%, 0 78%);
    rotate: 28deg;
  }
  .picture .outline {
    padding: 3cqw;
    border: 1px solid var(--border);
    border-radius: 1.5cqw;
    background: var(--card);
    font-size: 3.6cqw;
  }
  .picture .outline + picture img {
    height: 39cqw;
  }
  .picture .sheet {
    display: grid;
    gap: 2cqw;
    padding: 3cqw 7cqw;
    background: #fff;
    box-shadow: 0 1px 4px #0004;
    rotate: -3deg;
  }
  .picture .sheet + .sheet {
    rotate: 3deg;
  }
  .picture .sheet img {
    height: 19cqw;
  }
`;
