const maze = document.querySelector('maze-animator');
const form = document.querySelector('form');

function show(seed) {
  const size = form.elements.size.value;
  Object.assign(maze, { rows: size, cols: size, seed, showSolution: false });
  form.elements.number.value = maze.seed;
}

const showAnother = () => show(10_000 + Math.floor(Math.random() * 90_000));

form.querySelector('button').addEventListener('click', showAnother);
form.addEventListener('change', () => show(form.elements.number.value));
form.addEventListener('submit', (event) => event.preventDefault());
showAnother();
