// One matrix, and one maze of thin walls, in the ways that people write them.
export const MATRIX = [
  [2, 0, 1, 0, 0],
  [1, 0, 1, 0, 1],
  [0, 0, 0, 0, 1],
  [1, 1, 0, 1, 1],
  [0, 0, 0, 0, 3],
];
const rows = (cell, between = '', ends = '\n') => MATRIX.map((row) => row.map(cell).join(between)).join(ends);
const as = (symbols) => (number) => symbols[number];

export const SPELLINGS = {
  'bare lists': `[${rows(String, ',', '], [')}]`,
  'a Python list': `# the maze [v2]\nmaze = [  # it's 1 for wall\n  [${rows(String, ', ', '],\n  [')}],\n]\nprint(solve(maze))`,
  'tuples in NumPy': `m = np.array(((${rows(String, ', ', '), (')})), dtype=int)`,
  'Java braces': `/* a\n maze */ static int[][] m = new int[][] {\n{${rows(String, ', ', '}, // row\n{')}}\n};`,
  'a C array': `#define N 5\nchar m[5][5] = {{${rows((n) => `'${' #SE'[n]}'`, ',', '},\n{')}}};`,
  'JSON over many lines': JSON.stringify({ maze: MATRIX }, null, 2),
  'a list of strings': `String[] m = {\n"${rows(as(' #SE'), '', '",\n"')}"\n};`,
  'joined strings': `String m = "${rows(as('.#SE'), '', '\\n" +\n"')}";`,
  'a long string': `maze = """\n${rows(as('.#SE'))}\n"""`,
  CSV: rows(String, ','),
  'CSV from a spreadsheet': `\ufeffsep=;\r\nWeek 3 (2 exits);;;;;\r\n;;;;;\r\n${rows((n) => `"${n}"`, ';', ';\r\n')};\r\n;;;;;\r\n`,
  'tabs with empty cells': rows(as(['', 'x', 's', 'g']), '\t'),
  'numbers with empty cells': rows(as(['', 1, 2, 3]), ','),
  decimals: rows((n) => n.toFixed(1), ' '),
  'NumPy’s savetxt': rows((n) => `${n}.000e+00`, ' '),
  'CSV with a stray line': rows(String, ',').replace('\n', '\n,,,,\n'),
  'CSV with its size in two cells': `5,5,,,\n${rows(String, ',')}`,
  'a fenced block': `\`\`\`text\n${rows(as('.#SE'))}\n\`\`\``,
  'packed digits under their size': `5 5\n${rows(as('01AB'))}`,
  'spaced digits under one size': `5\n\n${rows(String, ' ', '\r')}`,
  'spaced symbols': `  ${rows(as('_@PF'), ' ', '\n  ')}`,
  'stripped rows under a title': `Test\n====\n${rows(as(' █AB')).replace(/ +$/gm, '')}\n \n`,
  stars: rows(as('-*ST')),
  'a blank line after each row': rows(as('.WST'), '', '\r\r\n'),
};

export const DRAWINGS = {
  'narrow posts, with gaps': '2 3\n+-+-+-+\n      |\n+ +-+ +\n|   |\n+-+-+-+',
  'wide posts': '  o---o---o---o\n  | S         |\n  o   o---o   o\n  |       | G |\n  o---o---o---o',
  'a drawn path': '+--+--+--+\n|S * * * |\n+  +--+ *+\n|     |E |\n+--+--+--+',
  underscores: ' _____\n|  _  |\n|___|_|',
  'underscores, trimmed': '_ _ _\n|  _  |\n|_ _|_|',
  'compact boxes': '┌─────┐\n│ ╶─┐ │\n└───┴─┘',
  'roomy boxes': '╔═══════════╗\n║ S         ║\n║   ════╗   ║\n║       ║ T ║\n╚═══════╩═══╝',
};
