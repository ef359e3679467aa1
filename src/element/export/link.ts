// Share links. docs/formats.md describes them.
import { MazeError } from '../../core/errors.js';
import { spellCells } from '../../core/maze/ends.js';
import { defaultWallCount } from '../../core/maze/walls.js';
import { shownValues } from '../state/attributes.js';
import type { Session } from '../state/session.js';
import { attributeOf, type Changes, type SettingName } from '../state/settings.js';

const VERSION = '1';
const PREFIX = 'maze.';

/** What the maze is and how it is shown. Never `src`, and nothing that a teacher uses to set homework. */
const LINKED: SettingName[] = [
  'rows',
  'cols',
  'levels',
  'seed',
  'generator',
  'buildFrom',
  'loops',
  'wallCount',
  'traps',
  'trapCost',
  'start',
  'goal',
  'wallSymbols',
  'costs',
  'solver',
  'order',
  'randomize',
  'run',
  'maxDepth',
  'changes',
  'compare',
  'labels',
  'view',
  'codeLanguage',
  'speed',
  'showSolution',
  'phase',
  'step',
  'text',
];

const isOurs = (pair: string) => pair.startsWith(PREFIX);

/** An element goes by its id, or else by its place in the page. */
export const nameInLinks = (host: Element): string =>
  host.id || String([...(host.getRootNode() as Document).querySelectorAll(host.localName)].indexOf(host));

export function linkTo(host: Element, session: Session): string {
  const { given } = session.source;
  const values = { ...shownValues(session), text: given?.text };
  if (!given) {
    const { maze } = session.shown!;
    values.start = spellCells(maze, [maze.start]);
    values.goal = spellCells(maze, maze.goals);
    values.wallCount ??= defaultWallCount(maze);
  }
  const settings = LINKED.filter((name) => values[name] !== undefined).map((name) => [
    attributeOf(name),
    String(values[name]),
  ]);
  const pairs = [['v', VERSION], ['for', nameInLinks(host)], ...settings, ['end', '1']];
  const ours = String(new URLSearchParams(pairs.map(([name, value]) => [PREFIX + name, value])));

  const url = new URL(location.href);
  const query = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !isOurs(pair));
  // The fragment is never sent to a server, so it is the better place, unless the page has a use for it.
  if (url.hash && !isOurs(url.hash.slice(1))) query.push(ours);
  else url.hash = ours;
  url.search = query.join('&');
  return url.href;
}

/** The link in this page's address, if it has one. */
export function currentLink(): { id: string; target: string; read(): Changes } | undefined {
  const id = [location.hash, location.search]
    .map((part) => part.slice(1).split('&').filter(isOurs).join('&'))
    .find((part) => part.startsWith(`${PREFIX}v`));
  if (!id) return undefined;
  const params = new URLSearchParams(id);
  const get = (name: string) => params.get(PREFIX + name) ?? undefined;
  const read = () => {
    if (get('v') && get('v') !== VERSION)
      throw new MazeError('bad-link', 'This link was made by a newer maze-animator than this page has.');
    if (!get('end')?.startsWith('1'))
      throw new MazeError('bad-link', 'This link is cut short. Copy all of it: it ends in "maze.end=1".');
    return { ...Object.fromEntries(LINKED.map((name) => [name, get(attributeOf(name))])), src: undefined };
  };
  // The name may be what was cut.
  return { id, target: (id.split('&').length > 2 && get('for')) || '', read };
}
