// A student who knows the textbook rules, and learns of the maze only what is spoken.
const PLACE = String.raw`\((\d+), (\d+)\)`;
const placeIn = (text) => text.match(PLACE).slice(1).map(Number);
const listAfter = (text, heading) => text.split(heading)[1]?.split('.')[0].split('; ') ?? [];
const figure = (text, name) => Number(text.match(`${name} (\\d+)`)?.[1] ?? 0);

/** A cell as [row, col], a cost, or the name of a button. */
export function answerTo(spoken, rules) {
  const text = spoken.split(/Question \d+\./).at(-1);
  if (text.includes('What is its g?')) return figure(text, 'has g =') + figure(text, 'costs');
  if (text.includes('leaves the frontier next')) {
    const entries = listAfter(text, 'oldest to newest: ');
    const f = (entry) => figure(entry, 'with g') + figure(entry, 'and h');
    entries.sort((a, b) => f(a) - f(b) || figure(a, 'and h') - figure(b, 'and h'));
    return entries.length > 0 ? placeIn(entries[0]) : 'nothing';
  }
  if (/is (at )?the goal/.test(text)) return 'found';
  const ways = listAfter(text, 'Open directions: ');
  if (rules.includes('found when it is added') && ways.some((way) => /goal.*tried/.test(way))) return 'found';
  const isNoBetter = (way) =>
    way.includes('best') && figure(way, 'so far') <= figure(text, 'has g =') + figure(way, 'cost');
  const order = rules.match(/in the order ([^.]+)/)[1].match(/north|south|east|west/g);
  const [next] = order
    .flatMap((side) => ways.filter((way) => way.startsWith(side)))
    .filter((way) => !/visited|tried/.test(way) && !isNoBetter(way));
  return next ? placeIn(next) : 'nothing';
}

export { placeIn };
