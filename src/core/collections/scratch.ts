// Fresh memory is slow on first touch, which is half the time of a short search in a large maze.
// So a search that runs straight to its end reuses the arrays of the last one.
type Numbers = Int32Array | Float64Array;

let spare: WeakRef<Numbers[]> | undefined;
let pool: { free: Numbers[]; used: Numbers[] } | undefined;

/** An array of zeros. Inside `withScratch` it may be one that the last search used. */
export function zeros<Kind extends Numbers>(Kind: new (length: number) => Kind, length: number): Kind {
  const index = pool?.free.findIndex((array) => array instanceof Kind && array.length === length) ?? -1;
  const array = index < 0 ? new Kind(length) : (pool!.free.splice(index, 1)[0].fill(0) as Kind);
  pool?.used.push(array);
  return array;
}

/** Runs a search that reuses arrays. No array that it gets from `zeros` may be kept after it returns. */
export function withScratch<Result>(search: () => Result): Result {
  pool = { free: spare?.deref() ?? [], used: [] };
  try {
    return search();
  } finally {
    spare = new WeakRef(pool.used);
    pool = undefined;
  }
}
