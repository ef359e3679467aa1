import { html, nothing } from 'lit';
import type { FeatureContext } from '../../../element/feature.js';
import { input, select } from '../../../element/panels/fields.js';
import { Slice } from '../../../element/session/commands.js';
import type { StringKey } from '../../../element/text/translator.js';
import { titleOf } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import type { Exporter } from '../exporter.js';
import { gifFile } from './gif.js';
import { stepSheets } from './pages.js';
import { mayShowSteps, MAX_FRAMES, MAX_PAGES, RunCopy, stepsIn, stopsIn, stopsOf } from './range.js';

const choices = new Slice({ from: '', to: '', pagesFor: 'stop' });

type Action = (name: string, label: StringKey, run: () => unknown) => unknown;

export function slidesFields(
  view: View,
  { store, mazeCanvas, sentence }: FeatureContext,
  exporter: Exporter,
  action: Action,
) {
  if (!mayShowSteps(view)) return nothing;
  const { state, t, dispatch } = view;
  const { maze, timeline } = state.shown!;
  const { from, to, pagesFor } = choices.of(state);
  const hasStops = stopsOf(state).length > 0;
  // A number field reports its value as the button is pressed, which is after this rendering.
  const range = () => choices.of(store.state);

  const saveGif = () => {
    const steps = stepsIn(view, range(), MAX_FRAMES, 'gifTooLong');
    const picture = mazeCanvas().painted?.picture;
    if (picture) exporter.downloadWhenReady(state, gifFile(new RunCopy(view, sentence), steps, picture));
  };
  const printSteps = () => {
    const steps =
      hasStops && pagesFor === 'stop' ? stopsIn(view, range()) : stepsIn(view, range(), MAX_PAGES, 'pagesTooMany');
    exporter.print(
      stepSheets(new RunCopy(view, sentence), steps),
      steps.length * timeline.lanes.length * maze.cellCount,
    );
  };
  const stepBox = (name: string, label: StringKey, end: 'from' | 'to', value: string) =>
    input({ name, label: t(label), value, onChange: (step) => dispatch(choices.change({ [end]: step })) }, [
      0,
      timeline.length,
      1,
    ]);
  const pagesChoice = select({
    name: 'pages-for',
    label: t('pagesFor'),
    value: pagesFor,
    choices: [
      ['stop', t('pagesEachStop')],
      ['step', t('pagesEachStep')],
    ],
    onChange: (kind) => dispatch(choices.change({ pagesFor: kind })),
  });

  return html`<details part="slides">
    <summary>${t('slides')}</summary>
    <div class="fields">
      <b class="wide">${timeline.lanes.map(({ trace }) => titleOf(t, trace.run)).join(' · ')}</b>
      ${stepBox('first-step', 'firstStep', 'from', from || '0')}
      ${stepBox('last-step', 'lastStep', 'to', to || String(timeline.length))}
      ${hasStops ? html`<div class="wide">${pagesChoice}</div>` : nothing} ${action('gif', 'saveGif', saveGif)}
      ${action('print-steps', 'printSteps', printSteps)}
      <p class="note wide">${t('slidesHelp', { last: timeline.length, frames: MAX_FRAMES, pages: MAX_PAGES })}</p>
    </div>
  </details>`;
}
