// All the English that a language must replace: the tables of strings, and the texts that the core writes itself.
import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = new URL('../src/', import.meta.url);
const load = (path) => import(new URL(path, SOURCE).href);

export const LANGUAGES = readdirSync(new URL('lang/', SOURCE)).filter((name) => !name.includes('.') && name !== 'en');

/** The element's keys, with their English. */
export const englishStrings = async () => (await load('lang/en/strings.ts')).strings;

/** The keys of results.html, which are a table of their own. */
export const englishResults = async () => (await load('lang/en/results.ts')).results;

/** Files whose text is in a table, or is code, markup or a file format. */
const NOT_PROSE =
  /^(lang|sandbox|entries|apps|core\/listings|judge\/program\/position)\/|(strings|styles|slips|theme|\.d)(\.ts|\/)|(checks\/wording|excess-words|own-maze-card|lab\/starter|view\/pen|scorm\/(package|record)|embed-code|printed\/(events|places)|search-run|controllers\/\w+)\.ts/;
/** Selectors, styles, markup and lists of names. */
const NOT_WORDS =
  /^\s*([.<[(]|--|\/\/)|^(controls timeline|call line|file input|stairs down|ol ~|quiz \{|side by side|shuffle|Level \{|finished syntax|min\(|\{0\} (near|plain|loops|no path|corridor)$|ST\^?$)|\[part|px\b/;
const WORDS = /[a-z]{2}[,:.]? | [a-z]{2}/i;

const HOLE = '\0';

/** Each way that an expression may read. A choice between written texts is spelled out, so no word is left in a hole. */
function readingsOf(node, inHole) {
  const joined = (parts) =>
    parts.reduce((texts, part) => texts.flatMap((text) => part.map((each) => text + each)), ['']);
  const read = (each) => readingsOf(each, inHole);
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isParenthesizedExpression(node)) return read(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(read);
  if (ts.isTemplateExpression(node))
    return joined([
      [node.head.text],
      ...node.templateSpans.flatMap((span) => [read(span.expression), [span.literal.text]]),
    ]);
  if (isJoin(node)) return joined([read(node.left), read(node.right)]);
  inHole(node);
  return [HOLE];
}

const isText = (node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node) || isJoin(node);
const isJoin = (node) =>
  ts.isBinaryExpression(node) &&
  node.operatorToken.kind === ts.SyntaxKind.PlusToken &&
  [node.left, node.right].some(isText);

function numberHoles(text) {
  let count = 0;
  return text.replaceAll(HOLE, () => `{${count++}}`);
}

function textsIn(path) {
  const texts = [];
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) || ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    // A plain Error is a bug, and is for the programmer.
    if (ts.isNewExpression(node) && /^(Range|Type)?Error$|RegExp/.test(node.expression.getText())) return;
    if (!isText(node)) return void ts.forEachChild(node, visit);
    const isTitle = ts.isPropertyAssignment(node.parent) && node.parent.name.getText() === 'title';
    for (const text of readingsOf(node, visit).map(numberHoles)) {
      if (isTitle ? /[a-z]/.test(text) : WORDS.test(text) && !NOT_WORDS.test(text.trim())) texts.push(text.trim());
    }
  };
  const file = fileURLToPath(new URL(path, SOURCE));
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return texts;
}

/**
 * Where a hole holds a single word or changes the sense, the text is listed once for each filling.
 * A word alone is never translated, since `start` is also an attribute.
 */
const FILLINGS = {
  '{0} from {1} to {2}': [
    'a whole number',
    'a number',
    'walks through a wall',
    'puts up a second wall',
    'carves a second time',
  ],
  'No {0} is marked, and by default it would be {1}.': ['start', 'goal'],
  'on the {0} at {1}': ['start', 'goal'],
  'beside the {0} at {1}': ['start', 'goal'],
  '{0} may have {1} {2}. This one has {3}.': [
    ['A program', HOLE, 'characters'],
    ["A program's maze", HOLE, 'cells'],
  ],
  'Maze text may have at most {0} {1}. Use a smaller maze, or maze JSON.': [
    'commas, semicolons and tabs',
    'opening brackets',
    'cells in a line',
    'items where it has brackets or quotes',
    'starts and goals',
    'lines',
  ].map((things) => [HOLE, things]),
  'takes up to {0} {1}, so use a smaller maze or fewer loops.': ['steps', 'questions'].map((things) => [HOLE, things]),
};
const FILLED_IN = new Set([...Object.values(FILLINGS).flat(2), '{0} to {1}']);

const spelledOut = (text) =>
  FILLINGS[text]?.map((words) => numberHoles(text.replace(/\{(\d)\}/g, (_, hole) => [words].flat()[hole] ?? HOLE))) ??
  (FILLED_IN.has(text) ? [] : [text]);

const VARIATIONS = {
  mark: ['push', 'pop'],
  goalTest: ['push', 'pop'],
  ties: ['estimate', 'fifo', 'lifo'],
  weight: [1, 777],
  heuristic: ['zero'],
  diagonals: ['safe'],
};

/** Every line of pseudocode, under every choice of options. */
async function pseudocodeLines() {
  const { listingsOf } = await load('core/listings/index.ts');
  const { solvers } = await load('core/solvers/index.ts');
  const { generators } = await load('core/generators/index.ts');
  const { walkerWith } = await load('core/replanning/walk.ts');
  const variations = Object.entries(VARIATIONS).reduce(
    (all, [name, values]) => all.flatMap((each) => [each, ...values.map((value) => ({ ...each, [name]: value }))]),
    [{}],
  );
  const varied = [...solvers.values()].flatMap((solver) => (solver.vary ? variations.map(solver.vary) : solver));
  return [...varied, ...generators.values(), walkerWith(solvers.get('bfs'))]
    .flatMap((algorithm) => listingsOf(algorithm).pseudocode?.code.split('\n') ?? [])
    .map((line) => line.trim().replace(/777|zero$|manhattan$|octile$/, '{0}'))
    .filter(Boolean);
}

/** Each text, with its holes numbered, and where it comes from. */
export async function englishTexts() {
  const found = new Map();
  const paths = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));
  for (const path of paths.filter((each) => each.endsWith('.ts') && !NOT_PROSE.test(each)).sort()) {
    for (const text of textsIn(path).flatMap(spelledOut)) if (!found.has(text)) found.set(text, path);
  }
  found.set('exercise="trace" {0}', 'judge/homework/trace/rules.ts');
  for (const line of await pseudocodeLines()) found.set(line, 'pseudocode');
  return Object.fromEntries(found);
}
