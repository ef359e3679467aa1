// Which submissions belong to one student, and which row of a gradebook is theirs.
import { MazeError } from '../../core/errors.js';
import { groupBy } from '../../judge/group-by.js';
import { personKey } from '../../judge/homework/name.js';
import type { Person } from '../../judge/class-list/people.js';
import type { Submission } from './submissions.js';

export interface Student {
  /** The LMS's name, or else the one in the code. It may be empty. */
  name: string;
  ids: string[];
  submissions: Submission[];
}

/** The words of a name without their accents, which students often leave out. */
export const wordsOf = (name: string) =>
  name
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036f.]/g, '')
    .split(/[\s,\p{Pd}]+/u)
    .flatMap((word) => personKey(word) || []);

/** Whether a typed name could be this person's: "jose nunez" could be "Núñez Vidal, José". */
export function couldBeSameName(one: string, other: string): boolean {
  const [few, many] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  const isAmongMany = (word: string) => many.some((each) => each === word || (word.length === 1 && each[0] === word));
  const isInOtherOrder = few.join('') === many.toReversed().join('');
  return personKey(one) === personKey(other) || isInOtherOrder || few.every(isAmongMany);
}

const isEmail = (id: string) => id.includes('@');

/** Two systems may give one number to different people, so a number counts only if the names do not contradict it. */
function idAgrees(id: string, one: string, other: string): boolean {
  if (isEmail(id) || couldBeSameName(one, other)) return true;
  const words = wordsOf(other);
  return id.length > 3 && wordsOf(one).some((word) => words.includes(word));
}

const nameOn = ({ lmsName, attempt }: Submission) =>
  lmsName || (attempt instanceof MazeError ? '' : (attempt?.student ?? ''));

/** An ID decides who somebody is, and a name only where there is no ID. */
export function studentsOf(submissions: readonly Submission[]): Student[] {
  const students: Student[] = [];
  const add = (name: string) => students[students.push({ name, ids: [], submissions: [] }) - 1];

  const byId = new Map<string, Student[]>();
  for (const submission of submissions.filter(({ ids }) => ids.length > 0)) {
    const { lmsName, ids } = submission;
    const owners = ids.flatMap((id) => byId.get(id)?.filter(({ name }) => idAgrees(id, name, lmsName)) ?? []);
    const student = owners[0] ?? add(lmsName);
    student.name ||= lmsName;
    student.submissions.push(submission);
    for (const id of ids.filter((each) => !student.ids.includes(each))) {
      student.ids.push(id);
      byId.set(id, [...(byId.get(id) ?? []), student]);
    }
  }

  const byName = groupBy(students, ({ name }) => personKey(name));
  const withoutIds = submissions.filter(({ ids }) => ids.length === 0);
  // With no name at all, each place is another student: two of them may well have the same code.
  for (const [key, group] of groupBy(withoutIds, (submission) => personKey(nameOn(submission)) || submission.place)) {
    const namesakes = (typeof key === 'string' && byName.get(key)) || [];
    // A table that gives one Sam Lee an ID and another none has two of them.
    const sources = new Set(group.map(({ place }) => place.source));
    const isKnown = namesakes.length === 1 && !namesakes[0].submissions.some(({ place }) => sources.has(place.source));
    (isKnown ? namesakes[0] : add(nameOn(group[0]))).submissions.push(...group);
  }
  return students;
}

/** The `personKey` of each name that more than one of these people has. */
export function sharedNamesOf(people: readonly { name: string }[]): Set<string> {
  const byName = groupBy([...new Set(people)], ({ name }) => personKey(name));
  return new Set([...byName].flatMap(([key, { length }]) => (length > 1 ? [key] : [])));
}

/** The words of a name in any order, since nothing shows which column of a gradebook has the last name. */
export const anyOrderKey = (name: string) => wordsOf(name).sort().join(' ');

/** Matches each student who has no match yet, and has one candidate whom no other student has or could have. */
export function addSureMatches<Who>(
  matches: Map<Who, Person>,
  students: readonly Who[],
  candidatesOf: (student: Who) => Person[],
): void {
  const taken = new Set(matches.values());
  const pairs = students
    .filter((student) => !matches.has(student))
    .flatMap((student) => [...new Set(candidatesOf(student))].map((person) => ({ student, person })));
  const ofStudent = groupBy(pairs, ({ student }) => student);
  for (const [person, [{ student }, rival]] of groupBy(pairs, ({ person }) => person))
    if (!rival && !taken.has(person) && ofStudent.get(student)!.length === 1) matches.set(student, person);
}

/**
 * The gradebook's person for each student who surely has one: by the teacher's choice, by an ID, or by a name that
 * nobody else has on either side.
 */
export function matchStudents(
  students: readonly Student[],
  people: readonly Person[],
  chosen: ReadonlyMap<Student, Person> = new Map(),
): Map<Student, Person> {
  const matches = new Map(chosen);
  const matchBy = (candidatesOf: (student: Student) => Person[]) => addSureMatches(matches, students, candidatesOf);

  const byId = groupBy(
    people.flatMap((person) => person.ids.map((id) => ({ id, person }))),
    ({ id }) => id,
  );
  const withSameId = ({ name, ids }: Student) =>
    ids.flatMap((id) => (byId.get(id) ?? []).flatMap(({ person }) => (idAgrees(id, name, person.name) ? person : [])));
  matchBy(withSameId);

  // Where both files use the same IDs, a different ID means a different person.
  const sharesIds = students.some((student) => withSameId(student).length > 0);
  const hasOtherId = (student: Student, person: Person) =>
    [student, person].every(({ ids }) => (sharesIds ? ids.length > 0 : ids.some(isEmail)));
  for (const keyOf of [personKey, anyOrderKey]) {
    const byName = groupBy(people, ({ name }) => keyOf(name));
    matchBy((student) => {
      const namesakes = (student.name && byName.get(keyOf(student.name))) || [];
      return namesakes.length === 1 && !hasOtherId(student, namesakes[0]) ? namesakes : [];
    });
  }
  return matches;
}
