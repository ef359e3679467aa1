import { listing, type Listings } from './listing.js';
import { pseudocodeListing } from './pseudocode.js';

// BUILD_CARVE is one step that both opens a wall and makes a call, so these listings open the wall inside that call.
export const carverListings: Listings = {
  pseudocode: pseudocodeListing([
    'defineCarve',
    '  markCellVisited @BUILD_START',
    '  openWallFromPrev @BUILD_CARVE',
    '  forEachNeighborShuffled',
    '    ifNextIsNotVisited',
    '      carveNext @CALL',
    '  returnNothing @BACKTRACK',
  ]),
  python: listing`
def carve(cell, prev=None):
    visited.add(cell) @BUILD_START
    if prev is not None:
        open_wall(prev, cell) @BUILD_CARVE
    for nxt in shuffled(neighbors(cell)):
        if nxt not in visited:
            carve(nxt, cell) @CALL
    return @BACKTRACK`,
  java: listing`
void carve(Cell cell, Cell prev) {
  visited.add(cell); @BUILD_START
  if (prev != null) openWall(prev, cell); @BUILD_CARVE
  for (Cell next : shuffled(neighbors(cell))) {
    if (!visited.contains(next)) {
      carve(next, cell); @CALL
    }
  }
} @BACKTRACK`,
  javascript: listing`
function carve(cell, prev = null) {
  visited.add(cell); @BUILD_START
  if (prev !== null) openWall(prev, cell); @BUILD_CARVE
  for (const next of shuffled(neighbors(cell))) {
    if (!visited.has(next)) {
      carve(next, cell); @CALL
    }
  }
} @BACKTRACK`,
};
