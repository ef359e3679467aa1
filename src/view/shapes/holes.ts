// The places that an outline leaves out and goes all the way round.
import { type Lattice, OUTSIDE } from '../../core/shapes/lattice.js';

/** How far a hole's colour is from the floor's to the wall's. It is darker than fog and than uncarved cells. */
export const HOLE_SHADE = 0.55;

const known = new WeakMap<Lattice, Set<number>>();

/** Each as `row * cols + col`. */
export function holesOf(lattice: Lattice): Set<number> {
  if (!known.has(lattice)) known.set(lattice, findHoles(lattice));
  return known.get(lattice)!;
}

function findHoles(lattice: Lattice): Set<number> {
  const { shape, rows, cols, cellCount } = lattice;
  const holes = new Set<number>();
  if (shape.widthOf || cellCount === rows * cols) return holes;
  const around = (place: number) => {
    const [row, col] = [Math.floor(place / cols), place % cols];
    return shape.sidesAt(row, col).map((side) => shape.beyond(row, col, side));
  };
  const isInBox = ({ row, col }: { row: number; col: number }) => row >= 0 && col >= 0 && row < rows && col < cols;
  const outdoors: number[] = [];
  for (let place = 0; place < rows * cols; place++) {
    if (lattice.cellAt(Math.floor(place / cols), place % cols) !== OUTSIDE) continue;
    if (around(place).every(isInBox)) holes.add(place);
    else outdoors.push(place);
  }
  for (const place of outdoors) {
    for (const { row, col } of around(place).filter(isInBox))
      if (holes.delete(row * cols + col)) outdoors.push(row * cols + col);
  }
  return holes;
}
