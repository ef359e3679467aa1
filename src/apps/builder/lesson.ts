// The lesson that a teacher is making. Every part of the builder reads one, and reports a changed copy.

/** What a lesson is for. It decides which choices are shown. */
export const PURPOSES = ['recursion', 'race', 'carve', 'quiz', 'trace', 'program', 'worksheet', 'textbook'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The attributes of a `<maze-animator>` tag, by name. */
export type Attributes = Readonly<Record<string, string>>;

export interface Lesson {
  purpose: Purpose;
  title: string;
  /** The students' language. */
  lang: string;
  /** Exactly what students get. */
  attributes: Attributes;
  /** The teacher's model solution, as texts by file name. It never leaves the builder. */
  solution?: Readonly<Record<string, string>>;
}

/** An undefined value removes its attribute. */
export function withAttributes(lesson: Lesson, changes: Readonly<Record<string, string | undefined>>): Lesson {
  const entries = Object.entries({ ...lesson.attributes, ...changes });
  const attributes = entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { ...lesson, attributes: Object.fromEntries(attributes) };
}
