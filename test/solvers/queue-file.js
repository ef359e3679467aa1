const lines = require('fs').readFileSync('maze.txt', 'utf8').trim().split('\n');
const rows = lines.length;
const cols = lines[0].length;
const first = lines.findIndex((line) => line.includes('S'));
const queue = [[first, lines[first].indexOf('S'), 0]];
const seen = new Set();
let length = null;
while (queue.length > 0) {
  const [row, col, moves] = queue.shift();
  if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
  if (lines[row][col] === '#' || seen.has(row * cols + col)) continue;
  seen.add(row * cols + col);
  if (lines[row][col] === 'T') {
    length = moves;
    break;
  }
  queue.push([row - 1, col, moves + 1]);
  queue.push([row + 1, col, moves + 1]);
  queue.push([row, col - 1, moves + 1]);
  queue.push([row, col + 1, moves + 1]);
}
console.log(length === null ? 'Kein Weg' : `Der Weg ist ${length} lang`);
