// The cells of each shape as plain polygons, written without the view's geometry.

const range = (length) => Array.from({ length }, (_, index) => index);
const ROOT3 = Math.sqrt(3);

const POLYGONS = {
  square: ({ row, col }) => [
    [col, row],
    [col + 1, row],
    [col + 1, row + 1],
    [col, row + 1],
  ],
  hex: ({ row, col }) =>
    [
      [1, 0],
      [2, 1],
      [2, 3],
      [1, 4],
      [0, 3],
      [0, 1],
    ].map(([x, y]) => [(x + 2 * col + (row % 2)) * ROOT3, y + 3 * row]),
  triangle({ row, col }) {
    const [tip, base] = (row + col) % 2 ? [row + 1, row] : [row, row + 1];
    return [
      [col, base * ROOT3],
      [col + 1, tip * ROOT3],
      [col + 2, base * ROOT3],
    ];
  },
  circle({ row, col }, widths) {
    const arc = (radius) =>
      range(row ? 49 : 289).map((step) => {
        const angle = (2 * Math.PI * (col + step / (row ? 48 : 288))) / widths[row];
        return [radius * Math.sin(angle), -radius * Math.cos(angle)];
      });
    return row ? [...arc(row + 1), ...arc(row).reverse()] : arc(1).slice(1);
  },
};

const sidesOf = (polygon) => polygon.map((corner, index) => [polygon.at(index - 1), corner]);

const holds = (polygon, x, y) =>
  sidesOf(polygon).filter(([[x0, y0], [x1, y1]]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0))
    .length %
    2 ===
  1;

/** A maze's cells, stretched so that together they just fill a box. */
export function outlinesOf(maze, box) {
  const places = range(maze.cellCount).map((cell) => maze.position(cell));
  const widths = range(maze.rows).map((row) => places.filter((place) => place.row === row).length);
  const plain = places.map((place) => POLYGONS[maze.shape](place, widths));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const all = plain.flat().map((corner) => corner[axis]);
    return [Math.min(...all), Math.max(...all)];
  });
  const polygons = plain.map((polygon) =>
    polygon.map(([x, y]) => [
      box.x + ((x - left) / (right - left)) * box.width,
      box.y + ((y - top) / (bottom - top)) * box.height,
    ]),
  );
  const cellAt = (x, y) => polygons.findIndex((polygon) => holds(polygon, x, y));
  return {
    aspect: (right - left) / (bottom - top),
    /** -1 outside. */
    cellAt,
    /** The nearest point on a cell's outline. */
    nearestTo(cell, x, y) {
      const feet = sidesOf(polygons[cell]).map(([[x0, y0], [x1, y1]]) => {
        const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2);
        const share = Math.max(0, Math.min(1, along));
        return [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
      });
      return feet.reduce((a, b) => (Math.hypot(a[0] - x, a[1] - y) <= Math.hypot(b[0] - x, b[1] - y) ? a : b));
    },
    /** Well inside a cell. */
    middleOf: (cell) =>
      [0, 1].map((axis) => polygons[cell].reduce((sum, at) => sum + at[axis], 0) / polygons[cell].length),
    /** The middle of the border between a cell and each that it touches, or the outside. */
    bordersOf(cell) {
      const found = new Map();
      for (const [[x0, y0], [x1, y1]] of sidesOf(polygons[cell])) {
        const [x, y, length] = [(x0 + x1) / 2, (y0 + y1) / 2, Math.hypot(x1 - x0, y1 - y0)];
        const [dx, dy] = [(y1 - y0) / length / 4, (x0 - x1) / length / 4];
        const next = holds(polygons[cell], x + dx, y + dy) ? cellAt(x - dx, y - dy) : cellAt(x + dx, y + dy);
        found.set(next, [...(found.get(next) ?? []), [x, y]]);
      }
      return [...found].map(([next, points]) => ({ next, point: points[points.length >> 1] }));
    },
  };
}
