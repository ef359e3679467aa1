/** @csspart frame - The whole element. */
import { html, noChange, nothing, type ReactiveElement } from 'lit';
import { Colors } from '../controllers/colors.js';
import { Focus, focusOnlyByClick, Keys } from '../controllers/keys.js';
import { type Feature, type FeatureContext, PANEL_ROLES, type Parts, type SidePanel } from '../feature.js';
import { Command, reapplySettings } from '../session/commands.js';
import { hasPanel, isOnSlide } from '../session/queries.js';
import type { Session } from '../session/session.js';
import { type Log, logOf, type LogOptions } from '../text/log.js';
import { sentenceOf } from '../text/sentence.js';
import { type LoadEnglish, numberingOf, TranslatorCache } from '../text/translator.js';
import type { View } from '../view.js';
import { liveRegions, captionPanel, messagesPanel } from './caption.js';
import { controlsPanel } from './controls.js';
import { legendPanel } from './legend.js';
import { LogPanel } from './log.js';
import { sideCards, sideColumn, type TabbedPanel } from './side.js';
import { Stage } from './stage.js';
import { timelinePanel } from './timeline.js';

/** The whole element, in reading order: its own panels, and a place for each part of a feature. */
export class Frame {
  readonly #colors: Colors;
  readonly #keys: Keys;
  readonly #logPanel: LogPanel;
  readonly #stage: Stage;
  readonly #translators: TranslatorCache;
  readonly #mounted = new Map<Feature, Parts>();

  constructor(
    private readonly host: ReactiveElement,
    private readonly session: Session<Feature>,
    loadEnglish: LoadEnglish,
  ) {
    this.#colors = new Colors(host, () => session.state.values.theme);
    this.#keys = new Keys(session.dispatch);
    this.#logPanel = new LogPanel(host, (view, options) => this.log(view, options));
    this.#stage = new Stage(host, session, this.#colors);
    this.#translators = new TranslatorCache(host, loadEnglish);
    new Focus(host, session);
    host.addEventListener('fullscreenchange', () =>
      session.dispatch(new Command('now', () => [{ isFullScreen: host.matches(':fullscreen') }, reapplySettings])),
    );
  }

  get #translator() {
    const { features, state } = this.session;
    return this.#translators.get(features, state.values.strings, numberingOf(state.values));
  }

  get #view(): View {
    const { state, activity, dispatch } = this.session;
    return { state, activity, dispatch, t: this.#translator.t };
  }

  /** The features' parts in order of precedence, which may differ from the order in which they were mounted. */
  get #parts(): Parts[] {
    return this.session.features.flatMap((feature) => this.#mounted.get(feature) ?? []);
  }

  #sentence(view: View): string {
    const { shown } = view.state;
    return (
      this.#parts.map(({ sentence }) => sentence?.(view)).find(Boolean) ?? (shown ? sentenceOf(view.t, shown) : '')
    );
  }

  log(view = this.#view, options?: LogOptions): Log {
    const { features } = this.session;
    return logOf(
      view,
      (timeline) => features.map((feature) => feature.logOf?.(view.t, timeline)).find(Boolean),
      options,
    );
  }

  /** Mounts new features and prepares the panels. Call it between a change of state and the rendering. */
  prepare(): void {
    const { host, session } = this;
    const context: FeatureContext = {
      host,
      store: session,
      mazeCanvas: () => this.#stage.followed,
      log: () => this.log(),
      sentence: (view) => this.#sentence(view),
    };
    for (const feature of session.features)
      if (!this.#mounted.has(feature)) this.#mounted.set(feature, feature.mount?.(context) ?? {});
    for (const { beforeUpdate } of this.#parts) beforeUpdate?.();
    session.prepare();
    const { values, shown } = session.state;
    const drawing = session.features.map((feature) => feature.drawing).find(Boolean);
    const perspective = shown && drawing?.perspective.applies(values, shown.maze) ? drawing.perspective : undefined;
    this.#logPanel.prepare(this.#view);
    this.#stage.prepare(this.#view, this.#translator.lettering, perspective, drawing?.shapeDrawing);
  }

  render() {
    const view = this.#view;
    const { state } = view;
    const [keys, colors] = [this.#keys, this.#colors];
    const parts = this.#parts;
    const cards = sideCards(this.#sidePanels(view));
    const isBare = state.values.panels === 'none';
    const isMazeHidden = view.activity.conceals.has('maze');
    const shows = (name: string) => !isMazeHidden && hasPanel(state, name);
    const forwardInput = (event: KeyboardEvent | ClipboardEvent | DragEvent) => {
      for (const { onInput } of parts) onInput?.(event, view);
    };
    const aboveTheMaze = () => [
      messagesPanel(
        view,
        this.session.errors,
        parts.map(({ hint }) => hint?.(view)),
      ),
      shows('controls') ? controlsPanel(view, this.host) : nothing,
      parts.map(({ toolbar }) => toolbar?.(view)),
    ];
    const sentence = this.#sentence(view);
    const caption = parts.map((each) => each.caption?.(view, sentence)).find(Boolean);
    // The top is not updated during a drawing stroke. The first edit removes Build Maze, which could move the maze
    // under the pointer.
    return html`<div
      class="frame"
      id=${isOnSlide(state) ? 'slide' : nothing}
      part="frame"
      data-theme=${colors.theme}
      data-sides=${cards.length}
      ?data-bare=${isBare}
      @keydown=${(event: KeyboardEvent) => [forwardInput(event), keys.onKeyDown(event)]}
      @paste=${forwardInput}
      @dragover=${forwardInput}
      @drop=${forwardInput}
      @keypress=${keys.stopTypingPropagation}
      @keyup=${keys.stopTypingPropagation}
      @pointerdown=${keys.onPointerDown}
      @mousedown=${focusOnlyByClick}
      @mouseup=${focusOnlyByClick}
      @blur=${focusOnlyByClick}
    >
      <div class="top">${state.isMidStroke ? noChange : aboveTheMaze()}</div>
      ${this.#stage.render(view)} ${caption ?? (isBare ? nothing : captionPanel(sentence))}
      ${
        shows('timeline')
          ? timelinePanel(
              view,
              parts.map(({ transport }) => transport?.(view)),
            )
          : nothing
      }
      ${shows('legend') ? legendPanel(view) : nothing}
      ${isMazeHidden ? nothing : parts.map(({ widePanel }) => widePanel?.(view))}
      ${cards.length > 0 ? sideColumn(view, cards, parts) : nothing}
      ${liveRegions(view, parts, sentence, this.#stage.followed.scene)} ${colors.render()}
    </div>`;
  }

  #sidePanels(view: View): TabbedPanel[] {
    const place = ({ role }: SidePanel) => PANEL_ROLES.indexOf(role);
    const log: TabbedPanel = { role: 'log', tabs: () => [this.#logPanel.tab(view)] };
    const panels = this.session.features.flatMap((feature) =>
      feature.panel && hasPanel(view.state, feature.name)
        ? { ...feature.panel, tabs: () => this.#mounted.get(feature)!.tabs?.(view) ?? [] }
        : [],
    );
    return [...(hasPanel(view.state, 'log') ? [log] : []), ...panels]
      .filter(({ staysWhenConcealed }) => staysWhenConcealed || !view.activity.conceals.has('maze'))
      .sort((a, b) => place(a) - place(b));
  }
}
