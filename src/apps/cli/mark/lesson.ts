// Reads the assignment from the tag in a lesson's page. The element's own session reads the tag, as it does in a browser.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MazeError, quoted } from '../../../core/errors.js';
import { setTextChildren } from '../../../element/session/commands.js';
import type { SessionFeature } from '../../../element/session/features.js';
import { REAL_TIME } from '../../../element/session/jobs.js';
import { Session } from '../../../element/session/session.js';
import { ASSIGNMENT_SETTINGS } from '../../../element/settings/table.js';
import { FEATURES } from '../../../entries/features.js';
import { assignmentOf, programFilesOf, statesAssignment } from '../../../features/program/assignment.js';
import { moveRulesOf, testSearchOf } from '../../../features/program/state.js';
import { planFor } from '../../../judge/testing/plan-for.js';
import type { MoveRule } from '../../../judge/testing/report.js';
import { errorMessage } from '../../../lang/en/errors.js';
import { setAttributes, settle } from '../../headless.js';
import { decodeText } from '../../results/submissions.js';
import { CommandError } from '../command-error.js';
import type { RunSettings } from '../run/toolchain.js';
import { findTags, type Tag } from './find-tags.js';

export interface Lesson extends RunSettings {
  /** The page's file, without the `#` that chooses a tag. */
  path: string;
  /** The page's title, or else the name of its file. */
  title: string;
  /** The language of the tag, such as `de`. */
  lang: string;
  /** The tag's attributes, or those in the address of its frame. */
  attributes: Record<string, string>;
  moveRules: readonly MoveRule[];
}

/** The command uses no network, so `src` must name a file. */
async function readSrc(address: string, lessonPath: string): Promise<string | MazeError> {
  try {
    return new TextDecoder().decode(await readFile(new URL(address, pathToFileURL(lessonPath))));
  } catch {
    const cause = `The maze src=${quoted(address)} is not a file on this computer. Save it beside the lesson, and give its name as src.`;
    return new MazeError('load-failed', errorMessage('srcUnreachable', { address: quoted(address) }), { cause });
  }
}

function sessionFor({ attributes, textChildren }: Tag, features: SessionFeature[], lessonPath: string): Session {
  const fetchText = (address: string) => readSrc(address, lessonPath);
  const session = new Session(features, { ...REAL_TIME, fetchText, changed() {} });
  setAttributes(session, attributes);
  session.dispatch(setTextChildren(textChildren));
  return session;
}

/** A tag with a mistake in its assignment counts, so that the teacher hears of the mistake. */
const isAssignment = ({ state }: Session): boolean =>
  statesAssignment(state) || [...ASSIGNMENT_SETTINGS, 'exercise' as const].some((name) => state.badValues[name]);

/** `wanted` is an id, or a number that counts the page's assignments from 1. */
function chooseTag<Found extends Tag>(assignments: Found[], path: string, wanted: string | undefined): Found {
  const withId = assignments.filter(({ ids }) => wanted === undefined || ids.includes(wanted));
  const fitting = withId.length > 0 ? withId : assignments.filter((_, index) => String(index + 1) === wanted);
  // A page may have both a frame and a link for one assignment.
  const different = new Set(fitting.map(({ attributes, textChildren }) => JSON.stringify([attributes, textChildren])));
  if (different.size === 1) return fitting[0];
  const choices = assignments.map(({ ids, line }, index) => {
    const ownId = ids.find((id) => assignments.filter((other) => other.ids.includes(id)).length === 1);
    return `  ${path}#${ownId ?? index + 1}   (line ${line})`;
  });
  const problem = fitting.length > 0 ? 'more than one program assignment' : `no program assignment at #${wanted}`;
  throw new CommandError([`${path} has ${problem}. Choose one of these:`, ...choices].join('\n'));
}

/** `location` is a file, with `#id` after it if the page has several assignments. */
export async function readLesson(location: string): Promise<Lesson> {
  const [, path = location, wanted] = (!existsSync(location) && /^(.+)#([^#]+)$/s.exec(location)) || [];
  if (!existsSync(path)) throw new CommandError(`There is no lesson at ${path}. Give the path of its HTML file.`);
  if (statSync(path).isDirectory())
    throw new CommandError(`${path} is a folder. Give the lesson’s HTML file first, and then the submissions.`);
  const { title, tags } = findTags(decodeText(readFileSync(path)));
  if (tags.length === 0) throw new CommandError(`${path} has no <maze-animator> tag, and no frame of embed.html.`);

  const features = await Promise.all(FEATURES.map(async ({ load }) => (await load()).feature));
  const assignments = tags
    .map((tag) => ({ ...tag, session: sessionFor(tag, features, path) }))
    .filter(({ session }) => isAssignment(session));
  if (assignments.length === 0)
    throw new CommandError(`${path} states no program assignment. Add exercise="program" to its tag.`);
  const { session, attributes, line, problem } = chooseTag(assignments, path, wanted);
  const refusal = (message: string) => new CommandError(`${path}, line ${line}: ${message}`);
  if (problem) throw refusal(problem);

  await settle(session);
  const { state, errors } = session;
  try {
    if (errors.length > 0) throw errors[0];
    const assignment = assignmentOf(state);
    planFor(assignment);
    return {
      path,
      title: title || basename(path),
      lang: attributes.lang || 'en',
      attributes,
      assignment,
      files: programFilesOf(state),
      args: state.values.programArgs,
      input: state.values.programInput,
      search: testSearchOf(state),
      moveRules: moveRulesOf(state),
    };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    throw refusal(typeof error.cause === 'string' ? error.cause : error.message);
  }
}
