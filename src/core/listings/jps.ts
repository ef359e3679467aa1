import type { Algorithm } from '../algorithm.js';
import type { Listings } from './listing.js';
import { pseudocodeListing } from './pseudocode.js';
import { heuristicName, weighted } from './terms.js';

export const jpsListings = ({ variation = {} }: Algorithm): Listings => ({
  pseudocode: pseudocodeListing(
    [
      'defineSolveStart',
      '  putStartInQueueWithCost @FIRST',
      '  whileQueueIsNotEmpty',
      '    takeLeastF @SOLVE_TRY',
      '    ifGoalReturnPath @SOLVE_PATH',
      '    forEachWayOnward',
      '      jumpToNext',
      '      addCostOfJump',
      '      ifCostIsBestYet',
      '        putNextInQueueWithCost @SOLVE_ENQUEUE',
      '  returnNoPath',
      '\ndefineJump',
      '  whileWayIsOpenMove',
      '    ifGoalReturnIt',
      '    ifForcedTurnReturnIt',
      '    forEachPartOfDiagonal',
      '      ifJumpReturnIt',
      '\nonwardFromDiagonal',
      'onwardFromStart',
      'turnIsForcedIf',
      '  turnIsForcedIfContinued',
      'nameOfHeuristic',
    ],
    { h: weighted(variation, 'h'), heuristic: heuristicName({ ...variation, isDiagonal: true }) },
  ),
});
