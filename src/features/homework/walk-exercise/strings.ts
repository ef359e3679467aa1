import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const strings = {
  walkRules:
    'Reach the goal, or show that there is no path, within {limit} moves to earn {points} points. Dead ends are free. Walking a passage more than twice costs a point, once for each unbroken stretch. So does saying “no path” while there could still be one.',
  walkKeys: 'Move by arrow keys, click or swipe.',
  walkKeysFloors: 'Move by arrow keys, click or swipe. For stairs, press Page Up or Page Down, or click that floor.',
  walkKeysCorners:
    'Move by arrow keys, click or swipe. Home, Page Up, End and Page Down go aslant, as on a number pad.',
  walkKeysRings:
    'Move by click, swipe or keys: Up is outward, Down inward, Right clockwise and Left anticlockwise. Where the way outward forks, press Home or Page Up. In the centre, the keys point as on a number pad.',
  walkLegend: 'A thick trail has been walked once, and a thin one twice or more.',
  walkLegendCorners: 'An arrow is an open diagonal that you have not walked.',
  walkMoves: 'Moves: {moves} of {limit}',
  walkPoints: 'Points: {points} of {outOf}',
  walkGo: 'Go {direction}',
  walkClaim: 'There is no path',
  walkBegin: 'You are at {cell}. The goal is at {goal}.',
  walkBeginAny: 'You are at {cell}. Reach any goal: there are goals at {goal}.',
  walkMoved: 'You go {direction} to {cell}.',
  walkRetraced: 'You go {direction} to {cell}. You had walked that passage twice already, so it costs a point.',
  walkBump: 'There is a wall to the {direction}. You stay at {cell}.',
  walkBlocked: 'A wall blocks the way {direction}. You stay at {cell}.',
  walkForkUp: 'Two ways are open: press Home for {left}, or Page Up for {right}. You stay at {cell}.',
  walkForkDown: 'Two ways are open: press End for {left}, or Page Down for {right}. You stay at {cell}.',
  walkBothBlocked: 'Walls block both ways, {left} and {right}. You stay at {cell}.',
  walkNoSide: 'No single side of this cell faces that way. You stay at {cell}.',
  walkNoStairs: 'No stairs lead {direction} from here. You stay at {cell}.',
  walkTooEarly: 'A way that you have not tried could still lead to the goal. That costs a point. You stay at {cell}.',
  walkWays: 'Open: {ways}.',
  walkNoWays: 'No way is open.',
  wayNew: '{direction} (new)',
  wayToSeen: '{direction} (to a cell you have been in)',
  wayOnce: '{direction} (walked once)',
  wayTwice: '{direction} (walked twice)',
  wayOften: '{direction} (walked {count} times)',
  walkArrived: 'You reached the goal. Moves made: {moves}.',
  walkNoPath: 'Right: the walls that you saw leave no path.',
  walkOutOfMoves: 'You used all {moves} moves, so this attempt earns no points.',
  walkReplayReady: 'Play shows your walk beside {solver}, which takes a new cell whenever you do.',
  walkReplayStep: 'Your moves: {moves}. Cells visited so far: {cells} by you, {solverCells} by {solver}.',
  walkedUnfinished: 'The student stopped at {cell}, with the walk unfinished.',
  walkedArrived: 'The student reached the goal. Moves made: {moves}.',
  walkedNoPath: 'The student rightly said that there is no path.',
  walkedOutOfMoves: 'The student used all {moves} moves, so this attempt earns no points.',
  walkedReplayReady: 'Play shows the student’s walk beside {solver}, which takes a new cell whenever the student does.',
  walkedReplayStep:
    'The student’s moves: {moves}. Cells visited so far: {cells} by the student, {solverCells} by {solver}.',
  walkCells: 'Cells visited',
  walkPath: 'Moves in the path found',
  walkNoneFound: 'none found',
  slipRetraced: 'Walked a passage more than twice',
  slipEarlyNoPath: 'Said “no path” while there could still be one',
  slipOutOfMoves: 'Ran out of moves',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
