function solve() {
  const stack = [start];
  const seen = new Set();
  while (stack.length > 0) {
    const cell = stack.pop();
    if (goals.has(cell)) return true;
    seen.add(cell);
    for (const next of passages(cell)) {
      if (!seen.has(next)) stack.push(next);
    }
  }
  return false;
}
console.log(solve() ? 'yes' : 'no');
