/** @csspart file-tab - One file's tab. */
import { css, html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { consumeEvent } from '../../../element/controllers/keys.js';
import { button } from '../../../element/panels/button.js';
import { icon } from '../../../element/panels/icons.js';
import { onTabKey } from '../../../element/panels/side.js';
import { focusOn } from '../../../element/session/commands.js';
import { series } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { sourceLanguageOfFile } from '../../../judge/program/languages.js';
import { openFiles } from './open.js';
import { filesState, isLocked, otherFilesOf, studentFilesOf } from './state.js';
import { addFile, mainNameOf, makeMain, openFileOf, removeFile, showFile } from './tabs.js';

const MAX_SKIPPED_NAMES = 6;
const CROSS = ['M6 6l12 12M18 6L6 18'] as const;

export function openButton(view: View, isFolder = false) {
  const onChange = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    void openFiles(view, [...picker.files!]);
    // Without this, opening the same file again would fire no change event.
    picker.value = '';
  };
  const onClick = (event: Event) => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" part="button open-${isFolder ? 'folder' : 'program'}-button" @click=${onClick}>
      ${view.t(isFolder ? 'programOpenFolder' : 'programOpen')}
    </button>
    <input type="file" multiple ?webkitdirectory=${isFolder} hidden @change=${onChange} />`;
}

export function addFileButton({ state, t, dispatch }: View) {
  const isAdding = Boolean(filesState.of(state).isAdding);
  const onClick = () => {
    dispatch(filesState.change({ isAdding: !isAdding }));
    if (!isAdding) dispatch(focusOn('[part~=file-name-field]'));
  };
  return button({
    name: 'add-file',
    icon: 'plus',
    look: 'icon',
    label: t('programAddFile'),
    isPressed: isAdding,
    onClick,
  });
}

function addFileForm(view: View) {
  const { t, dispatch } = view;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    dispatch(addFile((event.target as HTMLFormElement).querySelector('input')!.value));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    consumeEvent(event);
    dispatch(filesState.change({ isAdding: false }));
    dispatch(focusOn('[part~=add-file-button]'));
  };
  return html`<form class="row file-bar" @submit=${onSubmit} @keydown=${onKeyDown}>
    <input
      type="text"
      part="field file-name-field"
      aria-label=${t('programFileName')}
      placeholder=${t('programFileName')}
      required
      autocapitalize="off"
    />
    <button part="button create-file-button">${t('programAddFile')}</button>
    ${openButton(view, true)}
  </form>`;
}

/** For `ref`. `scrollIntoView` would move the page as well. */
function reveal(tab: Element | undefined): void {
  queueMicrotask(() => {
    const list = tab?.parentElement;
    if (!list) return;
    const [inner, outer] = [tab.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
  });
}

function fileTabs({ state, t, dispatch }: View, names: string[]) {
  const open = openFileOf(state).name;
  const tab = (name: string) =>
    html`<button
      type="button"
      role="tab"
      part="file-tab"
      aria-selected=${name === open}
      aria-label=${name ? nothing : t('programMainFile', { name: mainNameOf(state) })}
      tabindex=${name === open ? 0 : -1}
      @click=${() => dispatch(showFile(name))}
      ${ref(name === open ? reveal : undefined)}
    >
      ${name ? nothing : icon('play')}<bdi>${name || mainNameOf(state)}</bdi>
    </button>`;
  const sorted = [
    '',
    ...names.filter(sourceLanguageOfFile).sort(),
    ...names.filter((name) => !sourceLanguageOfFile(name)).sort(),
  ];
  const isOwn = Object.hasOwn(studentFilesOf(state).files ?? {}, open);
  const tools = isLocked(state, open)
    ? html`<span class="note">${t('programFileLocked')}</span>`
    : [
        sourceLanguageOfFile(open)
          ? button({ name: 'make-main', label: t('programMakeMain'), onClick: () => dispatch(makeMain(open)) })
          : nothing,
        isOwn
          ? button({
              name: 'remove-file',
              icon: CROSS,
              look: 'icon',
              label: t('programRemoveFile', { name: open }),
              onClick: () => dispatch(removeFile(open)),
            })
          : nothing,
      ];
  return html`<div class="file-bar file-tabs">
    <div class="tabs" role="tablist" aria-label=${t('taskFiles')} @keydown=${onTabKey}>${sorted.map(tab)}</div>
    ${open ? tools : nothing}
  </div>`;
}

/** What goes between the panel's buttons and its editor. */
export function fileBar(view: View) {
  const { state, t } = view;
  const { isAdding, skipped = [] } = filesState.of(state);
  const names = Object.keys(otherFilesOf(state));
  const listed = skipped.length > MAX_SKIPPED_NAMES ? [...skipped.slice(0, MAX_SKIPPED_NAMES), '…'] : skipped;
  return html`${isAdding ? addFileForm(view) : nothing}
    <div role="status">
      ${listed.length > 0 ? html`<p class="note file-bar">${t('programFilesSkipped', { names: series(t, listed) })}</p>` : nothing}
    </div>
    ${names.length > 0 ? fileTabs(view, names) : nothing}`;
}

export const fileStyles = css`
  .program-panel .file-bar {
    flex: none;
    padding: 0 0.5em 0.4em;
    font-size: 0.87em;
    overflow-wrap: anywhere;
  }
  .file-bar input {
    flex: 1 1 8em;
    min-width: 0;
    padding: 0.35em 0.5em;
    border: 1px solid var(--_muted);
    border-radius: 0.35em;
    background: var(--_background);
  }
  .file-bar ::placeholder {
    color: var(--_muted);
  }
  .program-panel .file-tabs {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding-bottom: 0;
  }
  .file-tabs .tabs {
    flex: 1 1 0;
    flex-wrap: nowrap;
    min-width: 35%;
    margin: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .file-tabs .tabs button {
    flex: none;
    gap: 0;
    padding: 0 0.5em;
    box-shadow: none;
    white-space: nowrap;
  }
  .file-tabs > button {
    flex: none;
    min-height: 24px;
    padding: 0 0.5em;
  }
`;
