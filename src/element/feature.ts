// What a feature can add to the element. docs/architecture.md walks through adding one.
//
// Every hook follows one rule of precedence: features are asked in the order of the table in entries/features.ts,
// whenever they were loaded. Where only one answer can be used, the first that is not undefined wins. Otherwise all apply.
import type { CSSResult, ReactiveElement } from 'lit';
import type { Perspective, ShapeDrawing, MazeCanvas } from './controllers/maze-canvas.js';
import type { SessionFeature } from './session/features.js';
import type { Timeline } from './session/timeline.js';
import type { Log, Section } from './text/log.js';
import type { FeatureText, Translate } from './text/translator.js';
import type { Store, View } from './view.js';

export interface Feature<Name extends string = string> extends SessionFeature, FeatureText {
  name: Name;
  requires?: readonly Feature[];
  /** The feature's side panel. The `panels` setting lists it under the feature's name, and `Parts.tabs` fills it. */
  panel?: SidePanel;
  styles?: readonly CSSResult[];
  /** How to draw mazes that are not flat rectangles of squares. */
  drawing?: { shapeDrawing: ShapeDrawing; perspective: Perspective };
  /** Writes the log for a timeline that the feature's `plan` made. */
  logOf?(t: Translate, timeline: Timeline): Section[] | undefined;
  /** Called once for each element that uses the feature. */
  mount?(context: FeatureContext): Parts;
}

/** The parts of the element that a feature may use. */
export interface FeatureContext {
  host: ReactiveElement;
  store: Store;
  /** The canvas that shows the maze. In a race, that of the lane which the user follows. */
  mazeCanvas(): MazeCanvas;
  log(): Log;
  /** The sentence under the maze, for any view. */
  sentence(view: View): string;
}

/** A feature's hooks for one element. Most return a template for one place on the screen. */
export interface Parts {
  /** Shown among the messages above the controls. */
  hint?(view: View): unknown;
  /** Shown between the controls and the maze. */
  toolbar?(view: View): unknown;
  /** Shown next to the timeline's own buttons. */
  transport?(view: View): unknown;
  /** A panel that needs more room than the side column has. */
  widePanel?(view: View): unknown;
  /** Shown above the side panels. */
  sideHead?(view: View): unknown;
  /** The tabs of the feature's side panel. */
  tabs?(view: View): Tab[];
  /** Replaces the sentence that explains the step. */
  sentence?(view: View): string | undefined;
  /** Replaces the paragraph under the maze that holds the sentence. */
  caption?(view: View, sentence: string): unknown;
  /** Replaces the sentence for a screen reader, while nothing plays. */
  spoken?(view: View, sentence: string): string | undefined;
  /** Called before each update applies new settings. By then a framework has set all its properties. */
  beforeUpdate?(): void;
  /** Called for keys, pastes and drags anywhere in the element. */
  onInput?(event: KeyboardEvent | ClipboardEvent | DragEvent, view: View): void;
}

/** The kinds of side panel, in the order of their tabs. The role also decides which card holds the panel. */
export const PANEL_ROLES = ['structure', 'form', 'log', 'stats', 'listing'] as const;

export interface SidePanel {
  role: (typeof PANEL_ROLES)[number];
  /** True if the panel reveals nothing about the maze, and so stays on screen while the maze is concealed. */
  staysWhenConcealed?: boolean;
}

export interface Tab {
  id: string;
  title: string;
  body: () => unknown;
  /** A control that is shown beside the title. */
  tool?: unknown;
}
