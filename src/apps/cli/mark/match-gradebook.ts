// Finds each submission's row in a gradebook. A submission that could belong to two people belongs to neither.
import type { Person } from '../../../judge/class-list/people.js';
import { cellAt } from '../../../judge/class-list/table.js';
import type { GradeColumns } from '../../results/grade-columns.js';
import { groupBy } from '../../../judge/group-by.js';
import { addSureMatches, wordsOf } from '../../results/students.js';
import type { PeopleTable } from '../../results/submissions.js';
import type { Submission } from './submission.js';

type HandIn = Pick<Submission, 'student' | 'person'>;

const LOGIN_HEADING = /login|user ?name|net ?id/i;
const FILE_ENDING =
  /\.(java|py|[cm]?js|c|cc|cpp|cxx|zip|txt|pdf|rb|rs|go|kt|cs|hs|ts|sh|php|lua|pl|jl|rkt|scala|swift)$/i;

/** A name in a file's name has lost its spaces and punctuation, and often its accents. */
const lettersOf = (text: string) =>
  wordsOf(text)
    .join('')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** "Núñez Vidal, José" may be written with the first name first or last. */
function spellingsOf(name: string): string[] {
  const words = wordsOf(name).map(lettersOf);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(''));
}

function indexBy(people: readonly Person[], keysOf: (person: Person) => string[]): (key: string) => Person[] {
  const pairs = people.flatMap((person) => keysOf(person).map((key) => ({ key, person })));
  const index = groupBy(pairs, ({ key }) => key);
  return (key) => (key && index.get(key)?.map(({ person }) => person)) || [];
}

/** The person in the gradebook for each `student` who surely has one. */
export function matchGradebook(
  handIns: readonly HandIn[],
  people: readonly Person[],
  { table, layout }: PeopleTable,
  format: GradeColumns['format'],
): Map<string, Person> {
  const headings = (table.rows[layout.header] ?? []).map((heading) => heading.trim());
  const idColumn = format === 'canvas' ? headings.findIndex((heading) => /^id$/i.test(heading)) : 0;
  const service = idColumn >= 0 && { canvas: 'canvas', moodleWorksheet: 'moodle', other: undefined }[format];
  const serviceIdOf = ({ row }: Person) => cellAt(table, row, idColumn);
  const withServiceId = indexBy(people, (person) => [/^\D*(\d+)(\.0+)?$/.exec(serviceIdOf(person))?.[1] ?? '']);
  // Moodle puts a group's number where a participant's number goes, so the name must agree too.
  const agrees = (name: string, person: Person) =>
    service === 'canvas' ||
    serviceIdOf(person).startsWith(name) ||
    (person.name !== '' && wordsOf(person.name).every((word) => lettersOf(name).includes(lettersOf(word))));

  const matches = new Map<HandIn, Person>();
  // Where both files use the service's IDs, a different ID means a different person, whatever the name.
  const hasServiceId = ({ person }: HandIn) => person !== undefined && person.service === service;
  addSureMatches(matches, handIns.filter(hasServiceId), ({ person }) =>
    withServiceId(person!.id).filter((each) => agrees(person!.name, each)),
  );

  const logins = headings.flatMap((heading, column) => (LOGIN_HEADING.test(heading) ? column : []));
  const idsOf = ({ ids, row }: Person) =>
    [...ids, ...logins.map((column) => cellAt(table, row, column).toLowerCase())]
      .flatMap((id) => [id, id.split('@')[0]])
      .filter(Boolean);
  const withId = indexBy(people, idsOf);
  const withName = indexBy(people, (person) =>
    spellingsOf(person.name).flatMap((name) => [
      name,
      ...idsOf(person).flatMap((id) => [name + lettersOf(id), lettersOf(id) + name]),
    ]),
  );
  addSureMatches(
    matches,
    handIns.filter((each) => !hasServiceId(each)),
    ({ student, person }) => {
      if (person) {
        const withBoth = withName(lettersOf(person.name + person.id));
        return withBoth.length > 0 ? withBoth : withName(lettersOf(person.name));
      }
      // The dot in a folder's name, such as mei.li, may not start a file's ending. So the whole name is tried first.
      const [whole, stem] = [student, student.replace(FILE_ENDING, '')].map((name) => [
        ...withId(name.toLowerCase()),
        ...withName(lettersOf(name)),
      ]);
      return whole.length > 0 ? whole : stem;
    },
  );
  return new Map(Array.from(matches, ([{ student }, person]) => [student, person]));
}
