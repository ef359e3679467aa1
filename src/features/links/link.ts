// Reads and opens share links, whose format is described in docs/formats.md.
import { errorMessage } from '../../lang/en/errors.js';
import type { Message } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';
import { migrateReading } from '../../core/formats/migrate.js';
import { attributeOf, TOPICS } from '../../element/settings/setting.js';
import { ASSIGNMENT_SETTINGS, SETTING_NAMES, type SettingName, SETTINGS } from '../../element/settings/table.js';
import { Command, Slice, setAll, notify } from '../../element/session/commands.js';
import { isGraded } from '../../element/session/graded.js';
import { keepInvalidText } from '../../element/undo/unsaved.js';
import { rememberMaze } from '../../element/undo/history.js';
import { hasButton } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';

export const LINK_PREFIX = 'maze.';
export const LINK_VERSION = 8;

export const isLinkField = (pair: string) => pair.startsWith(LINK_PREFIX);

/**
 * The settings that a link carries, in their order in the link. `src`, `quiz`, `panels` and `buttons` are never among
 * them.
 */
export function linkedNames(): SettingName[] {
  const place = (name: SettingName) => TOPICS.indexOf(SETTINGS[name].decides![0]);
  return SETTING_NAMES.filter((name) => SETTINGS[name].link).sort((a, b) => place(a) - place(b));
}

/** How a link names an element: by its id, or else by its position in the page. */
export const nameInLinks = (host: Element): string =>
  host.id || String([...(host.getRootNode() as Document).querySelectorAll(host.localName)].indexOf(host));

export interface Link {
  fields: string;
  /** The element that the link is for, or empty if that is unknown. */
  target: string;
}

/** The link in a page's address, if it has one. */
export function linkIn({ hash, search }: Pick<URL, 'hash' | 'search'>): Link | undefined {
  const fields = [hash, search]
    .map((part) => part.slice(1).split('&').filter(isLinkField).join('&'))
    .find((part) => part.startsWith(`${LINK_PREFIX}v`));
  if (!fields) return undefined;
  // In a link of only two fields, the element's name may have been cut short.
  const target = fields.split('&').length > 2 && new URLSearchParams(fields).get(`${LINK_PREFIX}for`);
  return { fields, target: target || '' };
}

/** The link that was last opened. */
export const openedLink = new Slice<{ link?: Link }>({});

/** A page that sets homework opens no links. */
export const setsHomework = ({ fromPage }: State): boolean => Boolean(fromPage.exercise || fromPage.student);

/** Each of these settings would switch a page's quiz off, or give it to another student. */
const CONFLICTS_WITH_QUIZ: SettingName[] = ['exercise', 'student', 'compare', 'changes'];
/** These settings give the answers away. A printed trace is played in place of the search, with no questions. */
const SHOW_ANSWERS: SettingName[] = ['showSolution', 'trace'];

export const openLink = (link: Link, cameWithPage = false) =>
  new Command('now', (state) => {
    const params = new URLSearchParams(link.fields);
    const get = (name: string) => params.get(LINK_PREFIX + name) ?? undefined;
    const refuse = (message: Message) => notify(new MazeError('bad-link', message));
    const version = get('v') || '1';
    if (!/^[1-9]\d*$/.test(version) || Number(version) > LINK_VERSION) return refuse(errorMessage('linkTooNew'));
    if (!get('end')?.startsWith('1')) return refuse(errorMessage('linkCutShort'));
    // A link that the page was loaded with sets the task of a graded quiz. A later link must not change that task.
    const isLocked = isGraded(state) && state.source !== undefined;
    if (isLocked && link.fields === openedLink.of(state).link?.fields) return;
    if ((isLocked && !cameWithPage) || setsHomework(state)) return refuse(errorMessage('linkChangesHomework'));
    const { quiz } = state.fromPage;
    const isIgnored = (name: SettingName) =>
      // An older link could not state an assignment, so it leaves that of the page as it is.
      (Number(version) < 8 && ASSIGNMENT_SETTINGS.some((each) => each === name)) ||
      (isGraded(state) && SHOW_ANSWERS.includes(name)) ||
      (name === 'showSolution' ? !hasButton(state, 'solution') : quiz && CONFLICTS_WITH_QUIZ.includes(name));
    const names = linkedNames().filter((name) => !isIgnored(name));
    const stored = Object.fromEntries(
      names.map(attributeOf).flatMap((name) => (get(name) === undefined ? [] : [[name, get(name)!]])),
    );
    const attributes = Number(version) < 7 ? migrateReading(stored) : stored;
    const changes = Object.fromEntries(names.map((name) => [name, attributes[attributeOf(name)]]));
    const undoable = names.filter((name) => name === 'exercise' || SETTINGS[name].decides!.includes('search'));
    return [
      // When the page loads with a link, there is no maze to remember for undo, and none must be made.
      (state.source ?? state.refusedMaze) && [keepInvalidText, rememberMaze('replacement', undoable)],
      setAll({ ...changes, src: undefined, autoplay: false }),
      { ignoresChild: true },
      openedLink.change({ link }),
    ];
  });
