// The lessons that the gallery offers. Each is ready to use unchanged.
import type { Attributes, Lesson, Purpose } from './lesson.js';
import { phraseIn } from './strings.js';

export interface StartingPoint {
  /** Its strings are `start<name>`, `start<name>About` and `start<name>Title`. */
  name:
    | 'Recursion'
    | 'Race'
    | 'Carve'
    | 'Quiz'
    | 'LmsQuiz'
    | 'Trace'
    | 'Program'
    | 'Worksheet'
    | 'Cs50'
    | 'Berkeley'
    | 'Aima';
  purpose: Purpose;
  attributes: Attributes;
}

const FOR_A_SEARCH = 'solve reset fullscreen';

export const IN_CLASS: readonly StartingPoint[] = [
  {
    name: 'Recursion',
    purpose: 'recursion',
    // The search meets a dead end of one cell first, and later a branch with two dead ends in it.
    attributes: { rows: '5', cols: '5', seed: '91', panels: 'controls timeline stack code', buttons: FOR_A_SEARCH },
  },
  {
    name: 'Race',
    purpose: 'race',
    // Depth-first finds 46 moves. The others find 18, for which breadth-first tries all 100 cells and A* tries 27.
    attributes: {
      seed: '3',
      loops: '0.3',
      compare: 'dfs bfs astar',
      panels: 'controls timeline legend',
      buttons: FOR_A_SEARCH,
    },
  },
  {
    name: 'Carve',
    purpose: 'carve',
    attributes: {
      rows: '8',
      seed: '5',
      phase: 'build',
      panels: 'controls timeline legend code',
      buttons: 'build fullscreen',
    },
  },
  {
    name: 'Quiz',
    purpose: 'quiz',
    // The search backs out of two dead ends, so there are returns to ask about as well as forks.
    attributes: {
      rows: '5',
      cols: '5',
      seed: '28',
      quiz: '5',
      panels: 'controls timeline stack',
      buttons: FOR_A_SEARCH,
    },
  },
];

export const AS_HOMEWORK: readonly StartingPoint[] = [
  {
    name: 'LmsQuiz',
    purpose: 'quiz',
    attributes: {
      quiz: '5',
      student: 'ask',
      rows: '6',
      cols: '6',
      seed: '28',
      panels: 'controls timeline stack',
      buttons: FOR_A_SEARCH,
    },
  },
  {
    name: 'Trace',
    purpose: 'trace',
    attributes: {
      exercise: 'trace',
      student: 'ask',
      rows: '5',
      cols: '5',
      seed: '31',
      loops: '0.2',
      panels: 'timeline stack',
    },
  },
  {
    name: 'Program',
    purpose: 'program',
    attributes: {
      exercise: 'program',
      student: 'ask',
      rows: '6',
      cols: '6',
      seed: '7',
      loops: '0.2',
      solver: 'bfs',
      'program-language': 'python',
      'program-call': 'solve(grid, start, goal)',
      'program-answer': 'moves',
      panels: 'timeline program',
    },
  },
  { name: 'Worksheet', purpose: 'worksheet', attributes: { rows: '12', cols: '12', seed: '1', panels: 'none' } },
];

const WITH_FRONTIER = { panels: 'controls timeline legend stack', buttons: FOR_A_SEARCH };

export const FOR_A_COURSE: readonly StartingPoint[] = [
  {
    name: 'Cs50',
    purpose: 'textbook',
    // The stack takes the long way round, and a queue would not.
    attributes: {
      text: ['#########', '#B      #', '# ### # #', '#   # # #', '# ### # #', '#A      #', '#########'].join('\n'),
      solver: 'dfs-stack',
      mark: 'push',
      order: 'NSWE',
      ...WITH_FRONTIER,
    },
  },
  {
    name: 'Berkeley',
    purpose: 'textbook',
    // The estimate leads A* into the pocket that opens towards the start.
    attributes: {
      text: [
        '%%%%%%%%%%%',
        '%         %',
        '% %%%%%%% %',
        '%.  %    P%',
        '% % % %%% %',
        '%   %     %',
        '%%%%%%%%%%%',
      ].join('\n'),
      solver: 'astar',
      mark: 'pop',
      ties: 'fifo',
      coordinates: 'x-y-up',
      ...WITH_FRONTIER,
    },
  },
  {
    name: 'Aima',
    purpose: 'textbook',
    // The cheapest path is two moves longer than the shortest.
    attributes: {
      rows: '7',
      cols: '7',
      seed: '7',
      loops: '0.4',
      traps: '0.2',
      solver: 'astar',
      labels: 'total',
      ...WITH_FRONTIER,
    },
  },
];

export const STARTING_POINTS = [...IN_CLASS, ...AS_HOMEWORK, ...FOR_A_COURSE];

export const lessonOf = ({ name, purpose, attributes }: StartingPoint, lang: string): Lesson => ({
  purpose,
  title: phraseIn(lang, `start${name}Title`),
  lang,
  attributes,
});

/** Changes the students' language. A title that the teacher did not write changes with it. */
export function inLanguage(lesson: Lesson, lang: string): Lesson {
  const start = STARTING_POINTS.find((each) => lessonOf(each, lesson.lang).title === lesson.title);
  return { ...lesson, lang, title: start ? lessonOf(start, lang).title : lesson.title };
}
