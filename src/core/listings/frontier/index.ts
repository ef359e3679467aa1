// Every frontier search is one loop, so each language writes it once, with the lines that its options ask for.
import type { Algorithm } from '../../algorithm.js';
import type { Listing, Listings } from '../listing.js';
import { type LineKey, pseudocodeListing } from '../pseudocode.js';
import { heuristicName, weighted } from '../terms.js';
import { type Form, formOf } from './form.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { python } from './python.js';

function putStart({ frontierName, hasCost, marksOnPush }: Form): LineKey {
  if (hasCost) return marksOnPush ? 'markAndPutStartInQueueWithCost' : 'putStartInQueueWithCost';
  if (frontierName === 'queue') return marksOnPush ? 'markAndPutStartInQueue' : 'putStartInQueue';
  return marksOnPush ? 'markAndPutStartInFrontier' : 'putStartInFrontier';
}

function takeCell({ keys: [key], frontierName, isNewestFirst, hasCost }: Form): LineKey {
  if (!key && frontierName === 'queue') return 'takeFrontOfQueue';
  if (!key) return isNewestFirst ? 'takeNewestInFrontier' : 'takeOldestInFrontier';
  if (key.name === 'f') return hasCost ? 'takeLeastF' : 'takeLeastWeightedH';
  return hasCost ? 'takeLeastG' : 'takeLeastH';
}

function putNext({ frontierName, hasCost, hasEstimate }: Form): LineKey {
  if (hasCost) return 'putNextInQueueWithCost';
  if (hasEstimate) return 'putNextInQueueAtEstimate';
  return frontierName === 'queue' ? 'putNextAtBackOfQueue' : 'putNextInFrontier';
}

function pseudocode(form: Form): Listing {
  const { variation, frontierName, hasCost, marksOnPush, marksOnPop, keepsBest, testsOnPush } = form;
  const heuristic = heuristicName(variation);
  return pseudocodeListing(
    [
      'defineSolveStart',
      `  ${putStart(form)} @FIRST`,
      testsOnPush && '  ifStartIsGoalReturnPath @START_IS_GOAL',
      frontierName === 'queue' ? '  whileQueueIsNotEmpty' : '  whileFrontierIsNotEmpty',
      `    ${takeCell(form)}${marksOnPop ? '' : ' @SOLVE_TRY'}`,
      variation.ties === 'fifo' && '      ofEqualsOldest',
      variation.ties === 'lifo' && '      ofEqualsNewest',
      marksOnPop && '    ifMarkedSkip @SOLVE_SKIP',
      marksOnPop && '    markCell @SOLVE_TRY',
      !testsOnPush && '    ifGoalReturnPath @SOLVE_PATH',
      '    forEachPassage',
      hasCost && (variation.isDiagonal ? '      addDiagonalCostOfNext' : '      addCostOfNext'),
      keepsBest ? '      ifCostIsBestYet' : '      ifNextIsNotMarked',
      marksOnPush && '        markNextAsReached',
      `        ${putNext(form)} @SOLVE_ENQUEUE`,
      testsOnPush && '        ifNextIsGoalReturnPath @SOLVE_PATH',
      '  returnNoPath',
      heuristic !== '' && '\nnameOfHeuristic',
    ],
    { h: weighted(variation, 'h'), heuristic },
  );
}

export function frontierListings(algorithm: Algorithm): Listings {
  const form = formOf(algorithm);
  return { pseudocode: pseudocode(form), python: python(form), java: java(form), javascript: javascript(form) };
}
