import type { ReactiveElement } from 'lit';
import type { Cell } from '../core/maze/maze.js';
import type { Lettering } from '../view/cell-painter.js';
import { Colors } from './controllers/colors.js';
import { Intake } from './controllers/intake.js';
import { Keys } from './controllers/keys.js';
import { Markup } from './controllers/markup.js';
import { Measured } from './controllers/measured.js';
import { Pointing } from './controllers/pointing.js';
import { Surface } from './controllers/surface.js';
import { Viewpoint } from './controllers/viewpoint.js';
import { VirtualList } from './controllers/virtual-list.js';
import type { Emit } from './events.js';
import { Editor } from './state/editor.js';
import type { Player } from './state/player.js';
import type { Attempt, Quiz } from './state/quiz.js';
import type { Session } from './state/session.js';
import { type Strings, type Translate, translator } from './text/strings.js';

/** Where the reader is looking. None of it changes the maze or the run. */
export interface Attention {
  /** The cell of the log line or frame under the pointer. */
  hovered?: Cell;
  /** The keyboard's cell cursor. */
  cursor?: Cell;
  copied?: { panel: string; text: string; isCopied: boolean };
  /** The choices for a worksheet. */
  sheetCount?: string;
  answers?: string;
  /** Said to a screen reader in answer to what the reader just did. */
  spoken?: string;
}

/** What every panel is given. */
export class Context {
  readonly colors: Colors;
  readonly keys: Keys;
  readonly logList: VirtualList;
  readonly stackList: VirtualList;
  readonly treeBox: Measured;
  readonly markup: Markup;
  readonly pointing = new Pointing(this);
  readonly intake = new Intake(this);
  readonly viewpoint = new Viewpoint(this);
  readonly editor: Editor;
  attention: Attention = {};
  /** The tabs that the reader has opened, the latest first. */
  tabs: string[] = [];
  readonly #surfaces: Surface[] = [];
  #wording: { strings: Partial<Strings> | undefined; t: Translate; lettering: Lettering } | undefined;

  constructor(
    readonly host: ReactiveElement,
    readonly session: Session,
    readonly player: Player,
    private readonly emit: Emit,
  ) {
    this.colors = new Colors(host);
    this.keys = new Keys(host, session, player);
    this.logList = new VirtualList(host, true);
    this.stackList = new VirtualList(host);
    this.treeBox = new Measured(host);
    this.markup = new Markup(host, session);
    this.editor = new Editor(session);
  }

  get t(): Translate {
    return this.#currentWording().t;
  }

  get lettering(): Lettering {
    return this.#currentWording().lettering;
  }

  /** The cell cursor, unless the maze has shrunk from under it. */
  get cursor(): Cell | undefined {
    const { cursor } = this.attention;
    return cursor !== undefined && cursor < (this.session.shown?.maze.cellCount ?? 0) ? cursor : undefined;
  }

  /** The canvas for one of the runs shown. */
  surface(lane: number): Surface {
    return (this.#surfaces[lane] ??= new Surface(this.host, this.colors));
  }

  attend(change: Attention): void {
    this.attention = { ...this.attention, ...change };
    this.host.requestUpdate();
  }

  openTab(id: string): void {
    this.tabs = [...new Set([id, ...this.tabs])];
    this.attend({ copied: undefined });
  }

  hover(hovered: Cell | undefined): void {
    if (hovered !== this.attention.hovered) this.attend({ hovered });
  }

  moveCursor(cursor: Cell): void {
    this.attend({ cursor, spoken: undefined });
    this.viewpoint.keepInView(cursor);
  }

  /** Gives the quiz an answer, or part of one, and tells the page of a complete one. */
  answer(give: (quiz: Quiz) => Attempt | undefined): void {
    const { quiz, source } = this.session;
    if (!quiz?.open) return;
    const attempt = give(quiz);
    this.attend({ spoken: attempt ? undefined : this.t('answerBothHint') });
    if (!attempt) return;
    const { number, question, guess = null, isCorrect: correct, isFirstTry: firstTry } = attempt;
    const { kind, step, answer: expected } = question;
    const standing = { count: quiz.questions.length, score: quiz.score, seed: source.seed };
    this.emit(
      'maze-answer',
      structuredClone({ number, kind, step, answer: guess, expected, correct, firstTry, ...standing }),
    );
    if (!quiz.open) this.keys.focusSoon('[part~=continue-button]');
  }

  #currentWording() {
    const { strings } = this.session.values;
    if (this.#wording && this.#wording.strings === strings) return this.#wording;
    const t = translator(strings);
    const lettering = {
      start: t('startLetter'),
      goal: t('goalLetter'),
      floor: (level: number) => t('floor', { level }),
    };
    return (this.#wording = { strings, t, lettering });
  }
}
