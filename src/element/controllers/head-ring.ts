import type { Cell } from '../../core/maze/maze.js';
import type { Picture } from '../../view/cell-painter.js';
import { centerOf } from '../../view/geometry.js';
import type { Scene } from '../../view/scene.js';

const GLIDE_MS = 220;
/** In steps a second. At a higher speed, a glide would last for a frame or two. */
const FASTEST_GLIDE = 20;

/** The solver's cell, or the cell at the top of a generator's stack. */
function headOf({ head, highlights }: Scene): Cell | undefined {
  return head ?? [...highlights].find(([, { kind, strength }]) => kind === 'snake' && strength === 1)?.[0];
}

/** Whether one step took the head along a straight, open passage. An algorithm with a frontier jumps instead. */
function isOneMove(old: Scene, scene: Scene, from: Cell, to: Cell): boolean {
  const { grid, playhead } = scene;
  // These diagonal moves may bend round the end of a wall.
  const straight = grid.diagonals === 'any' ? grid.plain : grid;
  return (
    old.playhead === playhead &&
    Math.abs(scene.cursor - old.cursor) <= 1 &&
    (playhead.trace.hasCalls || playhead.count('WALK_MOVE') > 0) &&
    straight.passages(from).includes(to) &&
    grid.position(from).level === grid.position(to).level
  );
}

/** The ring around the head. It is an element over the canvas, so it can glide while the canvas shows exactly one step. */
export class HeadRing {
  #shown: Picture | undefined;
  #glide: Animation | undefined;

  /** `placeOn` returns the CSS that puts the ring on a cell. */
  show(ring: HTMLElement, picture: Picture, placeOn: (cell: Cell) => string): void {
    const { scene, layout } = picture;
    const old = this.#shown;
    this.#shown = picture;
    const from = old?.layout === layout ? headOf(old.scene) : undefined;
    const to = picture.hasHeadRing ? headOf(scene) : undefined;
    ring.style.cssText = to === undefined ? 'display: none' : placeOn(to);
    if (from === to) return;
    this.#glide?.cancel();
    const { speed = 0, isCalm } = scene.options;
    if (from === undefined || to === undefined || isCalm || speed > FASTEST_GLIDE) return;
    if (!isOneMove(old!.scene, scene, from, to)) return;
    // Each glide starts at the centre of a cell, so that an unfinished one cuts no corner.
    const [start, end] = [from, to].map((cell) => centerOf(layout, scene.grid, cell));
    const shift = `translate(${(start.x - end.x) / layout.ratio}px, ${(start.y - end.y) / layout.ratio}px)`;
    this.#glide = ring.animate(
      { transform: [shift, 'none'] },
      { duration: Math.min(GLIDE_MS, 900 / speed), easing: 'ease-out' },
    );
  }
}
