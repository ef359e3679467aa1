import { listing, type Listings } from './listing.js';

export const carverListings: Listings = {
  pseudocode: listing`
carve(cell):
  mark cell visited @BUILD_START
  for each neighbour next, shuffled:
    if next is not visited:
      open the wall to next @BUILD_CARVE
      carve(next) @CALL
  return @BACKTRACK`,
  python: listing`
def carve(cell):
    visited.add(cell) @BUILD_START
    for nxt in shuffled(neighbors(cell)):
        if nxt not in visited:
            open_wall(cell, nxt) @BUILD_CARVE
            carve(nxt) @CALL
    return @BACKTRACK`,
  java: listing`
void carve(Cell cell) {
  visited.add(cell); @BUILD_START
  for (Cell next : shuffled(neighbors(cell))) {
    if (!visited.contains(next)) {
      openWall(cell, next); @BUILD_CARVE
      carve(next); @CALL
    }
  }
} @BACKTRACK`,
  javascript: listing`
function carve(cell) {
  visited.add(cell); @BUILD_START
  for (const next of shuffled(neighbors(cell))) {
    if (!visited.has(next)) {
      openWall(cell, next); @BUILD_CARVE
      carve(next); @CALL
    }
  }
} @BACKTRACK`,
};
