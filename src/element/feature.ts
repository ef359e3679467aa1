// How a feature plugs in. docs/architecture.md walks through adding one.
import type { CSSResult, ReactiveElement } from 'lit';
import type { Playhead } from '../core/trace/playhead.js';
import type { Perspective, Shaping, Surface } from './controllers/surface.js';
import type { VirtualList } from './controllers/virtual-list.js';
import type { Behaviour } from './session/behaviour.js';
import type { Timeline } from './session/timeline.js';
import type { Log, Section } from './text/log.js';
import type { Speaker, Translate } from './text/strings.js';
import type { Store, View } from './view.js';

export interface Tab {
  id: string;
  title: string;
  body: () => unknown;
  /** Shown beside the title. */
  tool?: unknown;
}

/** Lays out the rows of a panel, on screen or on paper. */
export interface RowList {
  render(content: Parameters<VirtualList['render']>[0]): unknown;
}

/** A panel as it is printed beside a step. */
export interface Handout {
  title: string;
  body: unknown;
  styles: CSSResult;
}

/** What a feature puts on screen, by place. */
export interface Parts {
  /** Those of its side panel. */
  tabs?(view: View): Tab[];
  /** Among the messages above the controls. */
  hint?(view: View): unknown;
  /** Between the controls and the maze. */
  toolbar?(view: View): unknown;
  /** Beside the timeline's own buttons. */
  transport?(view: View): unknown;
  /** A panel that needs more room than the side column has. */
  desk?(view: View): unknown;
  /** Above the side panels. */
  sideHead?(view: View): unknown;
  /** Is said in place of the step's usual sentence, unless undefined. */
  sentence?(view: View): string | undefined;
  /** Stands under one lane's picture, in a GIF or on paper. */
  laneSentence?(view: View, lane: Playhead): string | undefined;
  handout?(view: View, list: RowList): Handout;
  /** Takes the caption's place, unless undefined. */
  caption?(view: View, sentence: string): unknown;
  /** What a screen reader hears while nothing plays, given what it would hear. */
  spoken?(view: View, usual: string): string;
  /** Called before new settings are taken up. By then a framework has set its properties. */
  overrule?(): void;
  shaping?: Shaping;
  /** Hears keys, pastes and drags anywhere in the element. */
  intake?: { handleEvent(event: KeyboardEvent | ClipboardEvent | DragEvent): void };
}

/** What the element lends a feature. */
export interface Workbench {
  host: ReactiveElement;
  store: Store;
  /** The canvas of the lane that the reader follows. */
  surface(): Surface;
  log(): Log;
  /** Those of every feature. */
  parts(): Parts[];
}

export interface Feature extends Behaviour, Speaker {
  styles?: readonly CSSResult[];
  perspective?: Perspective;
  /** The log of a timeline that its plan made. */
  logOf?(t: Translate, timeline: Timeline): Section[] | undefined;
  /** Called once for each element. */
  mount?(workbench: Workbench): Parts;
}
