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
  ['print', 'Print a maze'],
];

// Some hosts leave `.html` out of an address.
const here = location.pathname.replace(/^.*\/|\.html$/g, '') || 'index';

const place = LESSONS.findIndex(([page]) => page === here);

const numbered = LESSONS.map(([page, title], index) => [page, `${index + 1}. ${title}`]);
const [, currentTitle] = [...numbered, ...TOOLS].find(([page]) => page === here);
const link = ([page, title]) => `<a href="${page}.html" aria-current="${page === here && 'page'}">${title}</a>`;
const item = (entry) => `<li>${link(entry)}</li>`;
// A wide page shows the lessons in a row and keeps the menu for the tools. A narrow page has both in the menu.
document.body.insertAdjacentHTML(
  'afterbegin',
  `<nav class="course" aria-label="Lessons">
    <a href="../index.html">Home</a>
    <div class="lessons wide">${LESSONS.map(link).join('')}</div>
    <details>
      <summary><span class="narrow">${currentTitle}</span><span class="wide">Tools</span></summary>
      <div class="menu"><ol class="narrow">${numbered.map(item).join('')}</ol><ul>${TOOLS.map(item).join('')}</ul></div>
    </details>
    <a href="../dist/builder.html">Make a lesson</a>
  </nav>`,
);

// The open menu covers the page, so Escape or a click elsewhere closes it.
const menu = document.querySelector('.course details');
addEventListener('click', ({ target }) => (menu.open &&= menu.contains(target)));
menu.addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  menu.open = false;
  menu.querySelector('summary').focus();
});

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
