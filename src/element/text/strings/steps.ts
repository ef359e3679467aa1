import { counted, type Phrases } from './phrase.js';

const where = ({ from, cell }: Record<string, unknown>) => (from ? `between ${from} and ${cell}` : `at ${cell}`);

/** What each type of step does, where no call stack has more to tell. */
export const STEP_STRINGS = {
  tellOther: 'The algorithm took a step of its own.',
  tellStart: 'Start carving at {cell}.',
  tellCarve: 'Open the wall between {from} and {cell}.',
  tellBack: 'Go back from {cell}.',
  tellClear: 'Start from an open grid, with no inner walls.',
  tellWall: (slots) => `A wall goes up ${where(slots)}.`,
  tellSkip: 'Keep the wall between {from} and {cell}.',
  tellFrontier: '{cell} joins the frontier.',
  tellRetire: '{cell} leaves the frontier.',
  tellMove: 'Move to {cell}.',
  tellScan: 'Look at {cell}.',
  tellWalk: 'Walk to {cell}.',
  tellErase: 'Erase {cell} from the walk.',
  tellLoop: 'Open the wall between {from} and {cell}, which makes a loop.',
  tellTrap: 'A trap appears at {cell}. It costs {cost} to enter.',
  tellTry: 'Go to {cell}.',
  tellReturn: '{cell} is on the path.',
  tellPrune: '{cell} was reached at depth {cost} before, and depth {depth} is no better, so prune this route.',
  tellTooDeep: 'The call for {cell} is one too deep.',
  tellEnqueue: '{cell} is new, so mark it and put it at the back of the queue, at distance {cost}.',
  tellFill: '{cell} is a dead end, so fill it in.',
  tellCircle: 'Back at {cell} and facing the same way: the search is going in circles.',
  tellPath: ({ moves }) => `Read the path back: ${counted(moves, 'move')}.`,
  tellRoute: ({ cost, examined }) =>
    `Plan from here: the route costs ${cost}, found by examining ${counted(examined, 'cell')}.`,
  tellNoRoute: 'No route is found from here.',
  tellOpen: (slots) => `The wall ${where(slots)} vanishes.`,
  tellUntrap: 'The trap at {cell} vanishes.',
  tellTakeFront: '{cell} has waited longest, so take it off the queue.',
  tellTakeLeast: 'No cell in the queue is lower than {cell}, at {rank}, so take it off.',
  tellRank: 'Put {cell} in the queue at {rank}.',
  tellRankParts: 'Put {cell} in the queue at {rank}: it costs {cost} to reach, and at least {estimate} more remains.',
  tellRankBetter: 'This is a cheaper way to {cell}, so it moves up the queue, to {rank}.',
  tellWithReason: '{sentence} {reason}',
} satisfies Phrases;
