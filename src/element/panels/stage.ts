/**
 * @csspart maze - The picture.
 * @csspart view - The buttons that move the view.
 * @csspart floor-name - A single floor's name.
 * @csspart progress - A large maze's progress bar.
 */
import { html, nothing, type ReactiveElement } from 'lit';
import type { Cell } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { PointerInput } from '../controllers/pointer.js';
import { CameraControls } from '../controllers/camera-controls.js';
import type { Lettering } from '../../view/cell-painter.js';
import { prefersReducedMotion } from '../controllers/clock.js';
import type { Colors } from '../controllers/colors.js';
import { type Perspective, type ShapeDrawing, MazeCanvas } from '../controllers/maze-canvas.js';
import { followLane } from '../session/commands.js';
import { speedOf } from '../session/player.js';
import { cellCursorOf } from '../session/queries.js';
import type { Shown } from '../session/state.js';
import { listed, placeName, titleOf } from '../text/words.js';
import type { Store, View } from '../view.js';
import { button } from './button.js';

/** More goal markers than this would hide the maze. */
const MAX_GOAL_MARKERS = 8;

/** A phone has room for the numbers in this many columns of cells. */
const MAX_NUMBERED_COLUMNS = 12;

/** The picture: a canvas for each lane, and what lies over it. */
export class Stage {
  readonly #canvases: MazeCanvas[];
  readonly #camera: CameraControls;
  readonly #pointer: PointerInput;
  #perspective: Perspective | undefined;
  #shaping: ShapeDrawing | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
    private readonly colors: Colors,
  ) {
    this.#canvases = [new MazeCanvas(host, colors)];
    this.#camera = new CameraControls(store, () => this.followed);
    this.#pointer = new PointerInput(store, this.#camera);
  }

  /** The canvas of the lane that the reader follows. */
  get followed(): MazeCanvas {
    const { lane = 0, shown } = this.store.state;
    return (shown?.timeline.lanes[lane] && this.#canvases[lane]) || this.#canvases[0];
  }

  /** Sets what each canvas will paint, so that `render` can position the markers. */
  prepare(
    { state, activity }: View,
    lettering: Lettering,
    perspective: Perspective | undefined,
    shapeDrawing: ShapeDrawing | undefined,
  ): void {
    const { shown, values, progress } = state;
    [this.#perspective, this.#shaping] = [perspective, shapeDrawing];
    this.#camera.prepare(perspective !== undefined);
    shown?.timeline.lanes.forEach((playhead, lane) => {
      // The solution would cross the walls of an unfinished maze, and during a search it would be confused with that
      // search's path.
      const fitsSolution = shown.phase === 'build' ? playhead.isAtEnd : playhead.cursor === 0;
      (this.#canvases[lane] ??= new MazeCanvas(this.host, this.colors)).show({
        playhead,
        lettering,
        solution: (fitsSolution && !activity.conceals.has('solution') && shown.solution?.path) || undefined,
        solutionGrid: shown.solution?.grid,
        perspective,
        shapeDrawing,
        angle: perspective && this.#camera.angle,
        camera: this.#camera.camera,
        isBusy: progress !== undefined,
        labels: values.labels,
        frontier: activity.frontier,
        isCalm: prefersReducedMotion(),
        isResumed: state.isResumed,
        speed: state.isPlaying ? speedOf(state) : 0,
      });
    });
  }

  render(view: View) {
    const { state, t } = view;
    const { shown, values, progress } = state;
    const { rows, cols, levels } = shown ? (this.#shaping?.spanOf(shown.maze) ?? shown.maze) : values;
    const across = Math.ceil(Math.sqrt(levels));
    const floors = this.#perspective ? 0.6 : (across * (cols + 0.6)) / (Math.ceil(levels / across) * (rows + 0.6));
    // The picture has the same size in both phases, so that nothing moves when a race begins.
    const runs = state.plan.searches.length;
    const isSideBySide = shown?.timeline.isSideBySide;
    const arranged = (width: string, abreast: number) => {
      const down = Math.ceil(runs / abreast);
      const shape = Math.min(6, (Math.max(0.6, floors) * abreast) / down / (runs > 1 ? 1.12 : 1));
      return `--${width}-shape: ${shape}; --${width}-down: ${down}; --${width}-abreast: ${isSideBySide ? abreast : 1};`;
    };
    // On a phone, each lane gets the whole width if there are only two, if there are a few wide mazes, or if that makes
    // room for the cells' numbers.
    const isOneColumn =
      runs < 3 || (runs < 5 && floors >= 1.5) || (values.labels !== 'none' && across * cols <= MAX_NUMBERED_COLUMNS);
    const lanesAcross = runs === 4 ? 2 : Math.min(3, runs);
    const style = arranged('wide', lanesAcross) + arranged('narrow', isOneColumn ? 1 : 2);
    const lane = ({ trace }: Playhead, index: number) =>
      html`<div
        class="lane"
        ?data-followed=${isSideBySide && this.#canvases[index] === this.followed}
        @focusin=${() => view.dispatch(followLane(index))}
      >
        ${isSideBySide ? html`<b @click=${() => view.dispatch(followLane(index))}>${titleOf(t, trace.run)}</b>` : nothing}
        ${this.#renderCanvas(view, shown!, this.#canvases[index])}
      </div>`;
    return html`<div
      class="stages"
      part="maze"
      data-across=${lanesAcross}
      ?data-tall=${runs > 3 || levels > 1}
      .style=${style}
    >
      <div class="lanes">${shown?.timeline.lanes.map(lane)}</div>
      ${viewButtons(this.#camera.controls(t))}
      ${progress !== undefined || state.isWaiting ? html`<progress part="progress" aria-label=${t('working')} value=${progress ?? nothing}></progress>` : nothing}
    </div>`;
  }

  #renderCanvas(view: View, { maze }: Shown, mazeCanvas: MazeCanvas) {
    const { t } = view;
    const { pointerTool } = view.activity;
    const camera = this.#camera;
    const label = t(maze.isRectangle ? 'picture' : 'pictureOfShape', {
      shape: maze.shape,
      cells: maze.cellCount,
      rows: maze.rows,
      cols: maze.cols,
      levels: maze.levels,
      start: placeName(t, maze, maze.start),
      goal: listed(
        t,
        maze.goals.slice(0, MAX_GOAL_MARKERS).map((cell) => placeName(t, maze, cell)),
      ),
    });
    const onEvent = (event: Event) => this.#pointer.onEvent(event, mazeCanvas);
    const stage = html`<div
      class="stage"
      tabindex="0"
      role="gridcell"
      aria-roledescription=${t('pictureRole')}
      aria-label="${label} ${t('pictureKeys')}"
      data-tool=${pointerTool?.name ?? nothing}
      ?data-drawing=${pointerTool?.stroke}
      ?data-movable=${camera.isMovable}
      data-zoom=${camera.isZoomed ?? nothing}
      @wheel=${camera.isZoomed === undefined ? nothing : (event: WheelEvent) => camera.onWheel(event, mazeCanvas)}
      ${mazeCanvas.box.ref}
      @click=${onEvent}
      @contextmenu=${onEvent}
      @pointerdown=${onEvent}
      @pointermove=${onEvent}
      @pointerup=${onEvent}
      @pointercancel=${onEvent}
      @keydown=${onEvent}
      @blur=${onEvent}
    >
      <canvas aria-hidden="true" @contextrestored=${mazeCanvas.onContextRestored}></canvas>
      <i class="head-ring"></i>
      ${markers(view, mazeCanvas)}
    </div>`;
    // A screen reader passes the arrow keys and Enter to a cell of a grid. With `role="application"`, Orca would take
    // the maze for another document, say nothing, and keep those keys for itself.
    return html`<div role="grid"><div role="row">${stage}</div></div>`;
  }
}

/** Buttons for all that a drag or a pinch does to the view, for readers who cannot make those gestures. */
function viewButtons({ buttons, floorName, isRow }: ReturnType<CameraControls['controls']>) {
  if (buttons.length === 0) return nothing;
  return html`<div class="view-buttons" part="view" ?data-row=${isRow}>
      ${buttons.map((options) => button({ ...options, look: 'icon' }))}
    </div>
    <div class="floor-name" part="floor-name" aria-live="polite">${floorName ?? nothing}</div>`;
}

/** Markers lie over the canvas, so they stay visible however small the cells. */
function markers({ state, activity, t }: View, mazeCanvas: MazeCanvas) {
  const marker = (kind: string, cell: Cell | undefined, text = '') =>
    cell === undefined
      ? nothing
      : html`<i class="marker ${kind}" aria-hidden="true" data-text=${text} .style=${mazeCanvas.placeOn(cell)}></i>`;
  const { scene, layout } = mazeCanvas;
  const tiny = scene && layout?.isDetailed === false ? scene : undefined;
  return [
    marker('start', tiny?.grid.start, t('startLetter')),
    tiny?.grid.goals.slice(0, MAX_GOAL_MARKERS).map((cell) => marker('goal', cell, t('goalLetter'))),
    marker('head', tiny?.playhead.isAtEnd ? undefined : tiny?.playhead.head),
    marker('hovered', state.hovered),
    activity.marks.map(({ kind, cell, lane }) => marker(kind, !lane || lane === scene?.playhead ? cell : undefined)),
    marker('cursor', cellCursorOf(state)),
  ];
}
