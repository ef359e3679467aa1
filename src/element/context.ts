import type { ReactiveElement } from 'lit';
import type { Cell } from '../core/maze/maze.js';
import type { Lettering } from '../view/cell-painter.js';
import { Colors } from './controllers/colors.js';
import { Keys } from './controllers/keys.js';
import { Surface } from './controllers/surface.js';
import { VirtualList } from './controllers/virtual-list.js';
import type { Player } from './state/player.js';
import type { Session } from './state/session.js';
import { type Strings, type Translate, translator } from './text/strings.js';

/** Where the reader is looking. None of it changes the maze or the run. */
export interface Attention {
  /** The cell of the log line or frame under the pointer. */
  hovered?: Cell;
}

/** What every panel is given. */
export class Context {
  readonly colors: Colors;
  readonly keys: Keys;
  readonly logList: VirtualList;
  attention: Attention = {};
  readonly #surfaces: Surface[] = [];
  #wording: { strings: Partial<Strings> | undefined; t: Translate; lettering: Lettering } | undefined;

  constructor(
    readonly host: ReactiveElement,
    readonly session: Session,
    readonly player: Player,
  ) {
    this.colors = new Colors(host);
    this.keys = new Keys(host, player);
    this.logList = new VirtualList(host, true);
  }

  get t(): Translate {
    return this.#currentWording().t;
  }

  get lettering(): Lettering {
    return this.#currentWording().lettering;
  }

  /** The canvas for one of the runs shown. */
  surface(lane: number): Surface {
    return (this.#surfaces[lane] ??= new Surface(this.host, this.colors));
  }

  attend(change: Attention): void {
    this.attention = { ...this.attention, ...change };
    this.host.requestUpdate();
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
