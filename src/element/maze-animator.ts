import { registrationListeners } from '../core/custom/register.js';
import type { Maze } from '../core/maze/maze.js';
import { Context } from './context.js';
import { Clock } from './controllers/clock.js';
import { LinkOpener } from './controllers/link-opener.js';
import { Reporter } from './controllers/reporter.js';
import { frame } from './panels/frame.js';
import { MazeProperties } from './properties.js';
import { attributesOf } from './state/attributes.js';
import { Player } from './state/player.js';
import { Session } from './state/session.js';
import type { SettingName } from './state/settings.js';
import { styles } from './styles/index.js';
import { logOf } from './text/log.js';

/**
 * Builds and solves a maze step by step, beside a log of the recursion.
 *
 * @tagname maze-animator
 *
 * @event maze-step - The cursor moved; at most one a frame. `detail`: `{phase, step, stepCount}`.
 * @event maze-built - The cursor arrived at the end of a build. `detail`: `{maze, seed}`.
 * @event maze-solved - The cursor arrived at the end of a search. `detail`: as `solveMaze` returns.
 * @event maze-change - A control wrote properties. `detail`: `{properties}`, their names.
 * @event maze-answer - A quiz question was answered. `detail`: `{number, count, kind, step, answer, expected, correct, firstTry, score, seed}`.
 * @event maze-error - A message appeared. `detail`: `{code, message}`.
 *
 * @csspart frame - The whole element.
 * @csspart controls - The row of buttons.
 * @csspart button - Every button. Each is also `<name>-button`, as in `solve-button` and `play-button`.
 * @csspart randomize - The Randomize checkbox and its label.
 * @csspart number - The maze number.
 * @csspart maze - The picture.
 * @csspart progress - The bar shown while a large maze is worked out.
 * @csspart timeline - The timeline, which holds `slider`, `counter` and `speed`.
 * @csspart caption - The sentence under the maze.
 * @csspart legend - The legend.
 * @csspart side - The side column.
 * @csspart log - The log.
 * @csspart tab - Every tab of the side column. Each is also `<name>-tab`.
 * @csspart stack - The call stack, or the queue.
 * @csspart call-tree - The call tree.
 * @csspart code - The listing and its variables.
 * @csspart quiz - The quiz, which holds `question`, `feedback` and `score`.
 * @csspart field - Every input in a panel. Each is also `<name>-field`.
 * @csspart copy-text - The text shown where the clipboard is refused.
 * @csspart error - The messages.
 * @csspart hint - Advice on the settings, such as that traps need loops.
 * @csspart stats - The figures.
 * @csspart comparison - The table under a comparison.
 * @csspart edit - The tool picker. Each tool is `<name>-tool-button`.
 * @csspart view - The buttons that move the view.
 * @csspart maze-text - The edit panel's text box and its fields, with `reading`: how the text was read.
 * @csspart settings - The settings.
 * @csspart export - The export panel, which holds the rows `printing`, `sharing` and `downloads`.
 *
 * @cssproperty --maze-font-size - The size that everything is scaled by; 15px.
 * @cssproperty --maze-height - The most that the picture may grow to, where the element has no height; 30em.
 * @cssproperty --maze-background - Behind everything.
 * @cssproperty --maze-panel - Behind the side panels.
 * @cssproperty --maze-border - Outlines.
 * @cssproperty --maze-text - Text.
 * @cssproperty --maze-muted - Quiet text, and row and column numbers.
 * @cssproperty --maze-accent - The main buttons, sliders and focus rings.
 * @cssproperty --maze-floor - Open cells.
 * @cssproperty --maze-wall - Walls.
 * @cssproperty --maze-uncarved - Cells that the generator has not reached.
 * @cssproperty --maze-frontier - The carver's head, and cells in a queue.
 * @cssproperty --maze-carved - Cells on the carver's stack.
 * @cssproperty --maze-trying - Cells on the solver's stack.
 * @cssproperty --maze-backtrack - The flash of a backtrack.
 * @cssproperty --maze-dead-end - The mark that a backtrack leaves.
 * @cssproperty --maze-path - The path.
 * @cssproperty --maze-path-edge - The path's outline.
 * @cssproperty --maze-start - S.
 * @cssproperty --maze-goal - T.
 * @cssproperty --maze-trap - Costly cells.
 */
export class MazeAnimator extends MazeProperties {
  /** @internal */
  static override styles = styles;

  readonly #reporter: Reporter = new Reporter(this, () => this.#session);
  readonly #session = new Session(this.#reporter);
  readonly #player = new Player(this.#session);
  readonly #context = new Context(this, this.#session, this.#player, this.#reporter.emit);

  constructor() {
    super();
    new Clock(this, this.#session, this.#player);
    new LinkOpener(this, this.#session);
    const retry = () => this.#session.invalidate();
    this.addController({
      hostConnected: () => [registrationListeners.add(retry), retry()],
      hostDisconnected: () => registrationListeners.delete(retry),
    });
  }

  /** The finished maze. Undefined until the first one is ready. */
  get maze(): Maze | undefined {
    return this.#settled.shown?.maze;
  }

  /** The number of steps in the phase that is showing. */
  get stepCount(): number {
    return this.#settled.shown?.timeline.length ?? 0;
  }

  /** Whether the cursor is moving by itself. */
  get playing(): boolean {
    return this.#settled.playing;
  }

  /** What Build Maze does. */
  build(): Promise<void> {
    return this.#command(() => this.#player.build());
  }

  /** What Solve Maze does. */
  solve(): Promise<void> {
    return this.#command(() => this.#player.solve());
  }

  /** What View Solution does: shows the best path, or hides it again. */
  viewSolution(): Promise<void> {
    return this.#command(() => this.#player.toggleSolution());
  }

  /** What Reset does: keeps the maze and clears the search. */
  reset(): Promise<void> {
    return this.#command(() => this.#player.reset());
  }

  /** Plays on from the cursor; from the end, plays again. */
  play(): Promise<void> {
    return this.#command(() => this.#player.play());
  }

  /** Stops the cursor where it is. */
  pause(): Promise<void> {
    return this.#command(() => this.#player.pause());
  }

  /** Pauses at a step. It clamps, so `Infinity` is the end. */
  seek(step: number): Promise<void> {
    return this.#command(() => this.#player.seek(step));
  }

  /** The log up to the cursor, a line an entry. */
  logText(): string {
    return logOf(this.#settled, this.#context.t).text();
  }

  /** The attributes that reproduce what is shown. */
  toAttributes(): Record<string, string> {
    return attributesOf(this.#settled);
  }

  /** @internal */
  protected override readSetting(name: SettingName): unknown {
    // Before the first update a framework may still be setting properties, so nothing is built yet.
    const session = this.hasUpdated && (name === 'phase' || name === 'step') ? this.#settled : this.#session;
    if (name === 'phase' || name === 'step')
      return session.shown ? session[name] : (session.values[name] ?? session[name]);
    if (name === 'seed') return session.source.seed;
    return name === 'speed' ? this.#player.speed : session.values[name];
  }

  /** @internal */
  protected override writeSetting(name: SettingName, value: unknown): void {
    this.#session.set(name, value);
    if (name === 'theme') this.#context.colors.refresh();
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    do await this.#session.jobs.idle();
    while (!(await super.getUpdateComplete()) || this.#session.jobs.isWorking);
    return true;
  }

  get #settled(): Session {
    this.#context.markup.flush();
    this.#session.settle();
    return this.#session;
  }

  async #command(action: () => void): Promise<void> {
    this.#context.markup.flush();
    action();
    if (!this.isConnected) return;
    if (this.#session.source.isWaiting) await this.#session.source.loader.ended;
    await this.updateComplete;
    await this.#reporter.drawn;
  }

  /** @internal */
  protected override render() {
    this.#session.settle();
    return frame(this.#context);
  }
}
