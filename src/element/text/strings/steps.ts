import { counted, type Phrases } from './phrase.js';

const where = ({ from, cell }: Record<string, unknown>) => (from ? `between ${from} and ${cell}` : `at ${cell}`);

/** What each type of step does, where no call stack has more to tell. */
export const STEP_STRINGS = {
  stepOther: 'The algorithm took a step of its own.',
  stepStart: 'Start carving at {cell}.',
  stepCarve: 'Open the wall between {from} and {cell}.',
  stepBack: 'Go back from {cell}.',
  stepClear: 'Start from an open grid, with no inner walls.',
  stepWall: (slots) => `A wall goes up ${where(slots)}.`,
  stepSkip: 'Keep the wall between {from} and {cell}.',
  stepFrontier: '{cell} joins the frontier.',
  stepRetire: '{cell} leaves the frontier.',
  stepMove: 'Move to {cell}.',
  stepScan: 'Look at {cell}.',
  stepWalk: 'Walk to {cell}.',
  stepErase: 'Erase {cell} from the walk.',
  stepLoop: 'Open the wall between {from} and {cell}, which makes a loop.',
  stepTrap: 'A trap appears at {cell}. It costs {cost} to enter.',
  stepTry: 'Go to {cell}.',
  stepReturn: '{cell} is on the path.',
  stepPrune: '{cell} was reached at depth {cost} before, and depth {depth} is no better, so prune this route.',
  stepTooDeep: 'The call for {cell} is one too deep.',
  stepEnqueue: '{cell} is new, so mark it and put it at the back of the queue, at distance {cost}.',
  stepFill: '{cell} is a dead end, so fill it in.',
  stepCircle: 'Back at {cell} and facing the same way: the search is going in circles.',
  stepPath: ({ moves }) => `Read the path back: ${counted(moves, 'move')}.`,
  stepRoute: ({ cost, examined }) =>
    `Plan from here: the route costs ${cost}, found by examining ${counted(examined, 'cell')}.`,
  stepNoRoute: 'No route is found from here.',
  stepOpen: (slots) => `The wall ${where(slots)} vanishes.`,
  stepUntrap: 'The trap at {cell} vanishes.',
  stepTakeFront: '{cell} has waited longest, so take it off the queue.',
  stepTakeLeast: 'No cell in the queue is lower than {cell}, at {rank}, so take it off.',
  stepRank: 'Put {cell} in the queue at {rank}.',
  stepRankParts: 'Put {cell} in the queue at {rank}: it costs {cost} to reach, and at least {estimate} more remains.',
  stepRankBetter: 'This is a cheaper way to {cell}, so it moves up the queue, to {rank}.',
  stepWithReason: '{sentence} {reason}',
} satisfies Phrases;
