// The order of the course, and the links that lead through it on every page.
const LESSONS = [
  ['index', 'Recursion'],
  ['search', 'Search'],
  ['costs', 'Costs'],
  ['graph', 'Graphs'],
  ['algorithms', 'More algorithms'],
  ['program', 'Your own solver'],
  ['homework', 'Homework'],
];
const TOOLS = [
  ['playground', 'Playground'],
  ['print', 'Print'],
];

// Some hosts leave `.html` out of an address.
const here = location.pathname.replace(/^.*\/|\.html$/g, '') || 'index';

const item = ([page, title]) =>
  `<li><a href="${page}.html" aria-current="${page === here && 'page'}">${title}</a></li>`;
document.body.insertAdjacentHTML(
  'afterbegin',
  `<nav aria-label="Lessons"><ol>${LESSONS.map(item).join('')}</ol><ul>${TOOLS.map(item).join('')}</ul></nav>`,
);

const place = LESSONS.findIndex(([page]) => page === here);
if (place >= 0) {
  const [previous, next] = [LESSONS[place - 1], LESSONS[place + 1] ?? TOOLS[0]];
  document.body.insertAdjacentHTML(
    'beforeend',
    `<nav class="onward" aria-label="Previous and next">
      ${previous ? `<a rel="prev" href="${previous[0]}.html">← ${previous[1]}</a>` : ''}
      <a rel="next" href="${next[0]}.html">${next[1]} →</a>
    </nav>`,
  );
}
