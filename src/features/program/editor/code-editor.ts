// A small wrapper around CodeMirror. This file is built as dist/program/editor.js, and the rest imports only its types.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { SOURCE_LANGUAGES, type SourceLanguage } from '../../../judge/program/languages.js';

export interface Contents {
  /** Each file has its own undo history and selection. */
  file: string;
  source: string;
  /** Data has no language. */
  language: SourceLanguage | undefined;
  isReadOnly: boolean;
  /** Whether a recorded run is shown, which can do without the editor. */
  isRecorded: boolean;
  label: string;
  /** The line that is running, or that a finding is about. */
  line: number | undefined;
  isFault: boolean;
  /** A new `session` object clears the undo history. */
  session: object | undefined;
}

const GRAMMARS: Record<SourceLanguage, Extension> = { python: python(), javascript: javascript(), java: java() };

/** A new line is indented as the source already is, since Python refuses a mixture. */
const indentOf = ({ source, language }: Contents): string =>
  /[:{]\s*\n(\t| {2,8})\S/.exec(source)?.[1] ?? SOURCE_LANGUAGES[language ?? 'python'].indent;

const markedIn = (color: string) => ({
  background: `color-mix(in srgb, ${color} 13%, transparent)`,
  boxShadow: `inset 3px 0 ${color}`,
});

/** The editor uses the element's colours, so it follows the theme and a page's custom properties. */
const theme = [
  EditorView.theme({
    '&': { height: '100%', fontSize: '0.87em', direction: 'ltr' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5', scrollbarWidth: 'thin' },
    '.cm-content': { caretColor: 'var(--_text)' },
    '.cm-line': { padding: '0 0.7em' },
    '.cm-gutters': { border: 'none', background: 'var(--_panel)', color: 'var(--_muted)' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6em', padding: '0 0.5em' },
    '.cm-runningLine': markedIn('var(--_accent)'),
    '.cm-faultLine': markedIn('var(--_backtrack)'),
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--_accent)' },
      { tag: [tags.string, tags.regexp], color: 'var(--_start)' },
      { tag: tags.number, color: 'var(--_dead-end)' },
      { tag: tags.comment, color: 'var(--_muted)', fontStyle: 'italic' },
      { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], fontWeight: '700' },
    ]),
  ),
];

export class CodeEditor {
  readonly #view: EditorView;
  readonly #options = new Compartment();
  readonly #extensions: Extension;
  /** The states of the files that are not shown, by name. */
  readonly #others = new Map<string, EditorState>();
  readonly #sheets: CSSStyleSheet[];
  #shown: Contents | undefined;
  #source = '';
  #isShowing = false;
  /** Tab indents only after the student has clicked or typed in the editor. Until then, Tab moves the focus. */
  #tabIndents = false;

  constructor(
    private readonly root: ShadowRoot,
    onEdit: (file: string, source: string) => void,
  ) {
    const before = [...root.adoptedStyleSheets];
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      theme,
      this.#options.of([]),
      this.#keys(),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isShowing) onEdit(this.#shown!.file, (this.#source = state.doc.toString()));
      }),
    ];
    this.#view = new EditorView({ root, extensions: this.#extensions });
    this.#sheets = root.adoptedStyleSheets.filter((sheet) => !before.includes(sheet));
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  show(contents: Contents): void {
    const [view, old, root] = [this.#view, this.#shown, this.root];
    // The element replaces its style sheets whenever a feature loads, which removes CodeMirror's.
    const lost = this.#sheets.filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
    if (lost.length > 0) root.adoptedStyleSheets = [...lost, ...root.adoptedStyleSheets];
    const isSameSession = old !== undefined && old.session === contents.session;
    const isNewFile = !isSameSession || old.file !== contents.file;
    if (isNewFile) {
      if (isSameSession) this.#others.set(old.file, view.state);
      else this.#others.clear();
      const fresh = () => EditorState.create({ doc: contents.source, extensions: this.#extensions });
      view.setState(this.#others.get(contents.file) ?? fresh());
      view.scrollDOM.scrollLeft = 0;
      this.#source = view.state.doc.toString();
    }
    const isNewSource = contents.source !== this.#source;
    if (isNewSource) {
      this.#isShowing = true;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: (this.#source = contents.source) },
        selection: { anchor: 0 },
      });
      this.#isShowing = false;
    }
    this.#shown = contents;
    const settings = ['language', 'label', 'line', 'isFault', 'isReadOnly'] as const;
    if (!isNewSource && !isNewFile && settings.every((name) => old[name] === contents[name])) return;
    const { language, label, line, isFault, isReadOnly } = contents;
    const start = line && line <= view.state.doc.lines ? view.state.doc.line(line).from : undefined;
    const mark = Decoration.line({ class: isFault ? 'cm-faultLine' : 'cm-runningLine' });
    view.dispatch({
      effects: this.#options.reconfigure([
        language ? GRAMMARS[language] : [],
        EditorState.readOnly.of(isReadOnly),
        indentUnit.of(indentOf(contents)),
        EditorView.contentAttributes.of({ tabindex: '0', 'aria-label': label }),
        start === undefined ? [] : EditorView.decorations.of(Decoration.set(mark.range(start))),
      ]),
    });
    if (start !== undefined || isNewSource || isNewFile) this.#reveal(start ?? view.state.selection.main.head);
  }

  /** CodeMirror's own `scrollIntoView` would move the page as well, away from the maze. */
  #reveal(position: number): void {
    const { scrollDOM } = this.#view;
    this.#view.requestMeasure({
      key: this,
      read: (view) => view.lineBlockAt(Math.min(position, view.state.doc.length)),
      write({ top, bottom, height }) {
        const { scrollTop, clientHeight } = scrollDOM;
        if (top < scrollTop || bottom + height > scrollTop + clientHeight) scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }

  #keys(): Extension {
    const setTabIndents = (isOn: boolean) => void (this.#tabIndents = isOn);
    return [
      EditorView.domEventObservers({
        keydown: (event) => ['Tab', 'Shift'].includes(event.key) || setTabIndents(event.key !== 'Escape'),
        mousedown: () => setTabIndents(true),
        blur: () => setTabIndents(false),
      }),
      keymap.of([
        { key: 'Tab', run: (view) => this.#tabIndents && indentMore(view) },
        { key: 'Shift-Tab', run: (view) => this.#tabIndents && indentLess(view) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
    ];
  }
}
