import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { formatCells } from '../../core/maze/ends.js';
import { defaultWallCount } from '../../core/runs/build-run.js';
import { shownValues } from '../../element/session/attributes.js';
import type { Copied } from '../../element/panels/copy.js';
import { isLinkField, LINK_PREFIX, LINK_VERSION, linkedNames, nameInLinks, setsHomework } from '../links/link.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { SETTINGS, type SettingName } from '../../element/settings/table.js';
import { isLocal } from './markup.js';

function fieldsOf(host: Element, state: State): string {
  const { maze, source } = state.shown!;
  const values = { ...shownValues(state), text: source.given?.text };
  if (!source.given) {
    values.start = formatCells(maze, [maze.start]);
    values.goal = formatCells(maze, maze.goals);
    values.wallCount ??= defaultWallCount(maze);
  }
  const hasNoEffect = (name: SettingName) =>
    values[name] === SETTINGS[name].initial || (!source.given && SETTINGS[name].decides!.join() === 'reading');
  const names = linkedNames().filter(
    (name) => values[name] !== undefined && (SETTINGS[name].link === 'always' || !hasNoEffect(name)),
  );
  const settings = names.map((name) => [attributeOf(name), String(values[name])]);
  if (settings.some(([, value]) => !value.isWellFormed()))
    throw new MazeError('bad-link', errorMessage('linkHalfCharacter'));
  const pairs = [['v', String(LINK_VERSION)], ['for', nameInLinks(host)], ...settings, ['end', '1']];
  return String(new URLSearchParams(pairs.map(([name, value]) => [LINK_PREFIX + name, value])));
}

/** The share link. Homework is set by its page, so its link is just the page's address. */
export function linkTo(host: Element, state: State): string {
  const fields = setsHomework(state) ? '' : fieldsOf(host, state);
  const url = new URL(location.href);
  const query = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !isLinkField(pair));
  // The fragment is never sent to a server, so the fields go there unless the page already uses it.
  if (url.hash && !isLinkField(url.hash.slice(1))) query.push(fields);
  else url.hash = fields;
  url.search = query.filter(Boolean).join('&');
  return url.href;
}

export function sharedLink(host: Element, state: State): Copied {
  const text = linkTo(host, state);
  return { text, warning: isLocal(text) ? 'linkLocal' : setsHomework(state) ? 'linkHomework' : undefined };
}
