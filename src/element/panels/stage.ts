import { html, nothing } from 'lit';
import type { Cell } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Context } from '../context.js';
import { prefersCalm } from '../controllers/clock.js';
import type { Surface } from '../controllers/surface.js';
import type { Shown } from '../state/session.js';
import { listed, placeName, titleOf } from '../text/words.js';
import { viewButtons } from './view-buttons.js';

/** Beyond this, markers on goals would hide the maze. */
const MOST_GOALS = 8;

export function stagePanel(context: Context) {
  const { session, t, viewpoint } = context;
  const { shown, jobs, values, source } = session;
  const { rows, cols, levels } = shown?.maze ?? values;
  const across = Math.ceil(Math.sqrt(levels));
  const floors = viewpoint.angle ? 0.6 : (across * (cols + 0.6)) / (Math.ceil(levels / across) * (rows + 0.6));
  // The room is the same in both phases, so that nothing jumps when a race begins.
  const runs = values.compare?.split(' ').length ?? 1;
  viewpoint.keepInView(viewpoint.isFollowing ? shown?.timeline.lanes[0].head : undefined);
  const isRace = shown?.timeline.isRace;
  const arranged = (width: string, abreast: number) => {
    const shape = (floors * abreast) / Math.ceil(runs / abreast) / (runs > 1 ? 1.12 : 1);
    return `--${width}-shape: ${Math.min(6, Math.max(0.6, shape))}; --${width}-abreast: ${isRace ? abreast : 1};`;
  };
  const style = arranged('wide', runs === 4 ? 2 : Math.min(3, runs)) + arranged('narrow', Math.min(2, runs));
  const lane = (playhead: Playhead, index: number) =>
    html`<div class="lane">
      ${isRace ? html`<b>${titleOf(t, playhead.trace.run)}</b>` : nothing} ${stage(context, shown!, playhead, index)}
    </div>`;
  return html`<div class="stages" part="maze" ?data-tall=${runs > 3 || levels > 1} .style=${style}>
    <div class="lanes">${shown?.timeline.lanes.map(lane)}</div>
    ${viewButtons(context)}
    ${jobs.progress !== undefined || source.isWaiting ? html`<progress part="progress" aria-label=${t('working')} value=${jobs.progress ?? nothing}></progress>` : nothing}
  </div>`;
}

function stage(context: Context, shown: Shown, playhead: Playhead, lane: number) {
  const { session, t, lettering, pointing, viewpoint } = context;
  const { maze } = shown;
  const surface = context.surface(lane);
  // The solution belongs to the finished maze, and would cross the walls of any other.
  const fitsSolution =
    shown.phase === 'build' ? playhead.isAtEnd : !playhead.trace.run.planTimes || playhead.cursor === 0;
  const solution = (fitsSolution && !session.quiz?.open && shown.solution?.path) || undefined;
  surface.show({
    playhead,
    lettering,
    solution,
    angle: viewpoint.angle,
    camera: viewpoint.camera,
    isBusy: session.jobs.isWorking,
    labels: session.values.labels,
    isCalm: prefersCalm(),
  });
  const goal = listed(
    t,
    maze.goals.slice(0, MOST_GOALS).map((cell) => placeName(t, maze, cell)),
  );
  const label = t('picture', {
    rows: maze.rows,
    cols: maze.cols,
    levels: maze.levels,
    start: placeName(t, maze, maze.start),
    goal,
  });
  const onPointer = (event: PointerEvent) => pointing.onPointer(event, surface);
  return html`<div
    class="stage"
    tabindex="0"
    role="application"
    aria-roledescription=${t('pictureRole')}
    aria-label="${label} ${t('pictureKeys')}"
    data-tool=${pointing.tool ?? nothing}
    ?data-drawing=${pointing.brush}
    ?data-movable=${viewpoint.isMovable}
    data-zoom=${viewpoint.canZoom ? viewpoint.isZoomed : nothing}
    @wheel=${viewpoint.canZoom ? (event: WheelEvent) => pointing.onWheel(event, surface) : nothing}
    ${surface.box.ref}
    @click=${(event: MouseEvent) => pointing.onClick(event, surface)}
    @contextmenu=${(event: MouseEvent) => pointing.onContextMenu(event, surface)}
    @pointerdown=${onPointer}
    @pointermove=${onPointer}
    @pointerup=${onPointer}
    @pointercancel=${onPointer}
    @keydown=${pointing.onKeyDown}
    @blur=${pointing.onBlur}
  >
    <canvas @contextrestored=${surface.onContextRestored}></canvas>
    ${markers(context, surface)}
  </div>`;
}

/** Markers lie over the canvas, so they stay visible however small the cells. */
function markers({ attention, lettering, cursor, session: { quiz } }: Context, surface: Surface) {
  const marker = (kind: string, cell: Cell | undefined, text = '') =>
    cell === undefined
      ? nothing
      : html`<i class="marker ${kind}" aria-hidden="true" .style=${surface.placeOn(cell)}>${text}</i>`;
  const { scene, layout } = surface;
  const tiny = scene && layout?.isDetailed === false ? scene : undefined;
  return [
    marker('start', tiny?.grid.start, lettering.start),
    tiny?.grid.goals.slice(0, MOST_GOALS).map((cell) => marker('goal', cell, lettering.goal)),
    marker('head', tiny?.playhead.isAtEnd ? undefined : tiny?.playhead.head),
    marker('hovered', attention.hovered),
    marker('chosen', quiz?.open && quiz.draft.cell),
    quiz?.feedback?.mistake && marker('wrong', quiz.draft.cell === undefined ? quiz.feedback.guess?.cell : undefined),
    quiz?.feedback && !quiz.feedback.mistake ? marker('chosen', quiz.feedback.question.answer.cell) : nothing,
    marker('cursor', cursor),
  ];
}
