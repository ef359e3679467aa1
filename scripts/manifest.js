// Writes custom-elements.json, and the lists of docs/element.md, from the source. With --check, fails instead if either is stale.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const CLASS_FILE = 'src/element/maze-animator.ts';
const SOURCES = ['src/element', 'src/features'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => `${folder}/${file}`),
);

const { options } = ts.convertCompilerOptionsFromJson(
  JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
);
const program = ts.createProgram(['src/entries/index.ts'], options);
const checker = program.getTypeChecker();

/** The members of an exported interface, those that features add included, each with the comment where it is declared. */
function membersOf(file, name) {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const type = checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
  return type.getProperties().map((member) => ({
    name: member.name,
    description: ts.displayPartsToString(member.getDocumentationComment(checker)),
    default: member.getJsDocTags().find((tag) => tag.name === 'default')?.text[0].text,
    type: { text: checker.typeToString(checker.getTypeOfSymbol(member), undefined, ts.TypeFormatFlags.NoTruncation) },
  }));
}

/** A part, a slot or a custom property is described in the file that makes it. */
const tagged = (tag) =>
  SOURCES.flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(new RegExp(`@${tag} (\\S*) ?- (.*?)( \\*/)?$`, 'gm')),
  ]).map(([, name, description]) => ({ name, description }));

function manifest() {
  const source = analyzerTs.createSourceFile(
    CLASS_FILE,
    readFileSync(CLASS_FILE, 'utf8'),
    analyzerTs.ScriptTarget.ES2022,
    true,
  );
  const element = create({ modules: [source] }).modules[0].declarations.find(({ tagName }) => tagName);
  const settings = membersOf('src/element/settings/table.ts', 'Values');
  const properties = membersOf(CLASS_FILE, 'MazeAnimator');
  const attributeOf = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const typeOf = (setting) => properties.find(({ name }) => name === setting.name).type;
  const declaration = {
    ...element,
    members: [
      ...element.members.filter(({ description, privacy }) => description && privacy !== 'private'),
      ...settings.map((each) => ({ kind: 'field', ...each, type: typeOf(each), attribute: attributeOf(each.name) })),
    ],
    attributes: settings.map((each) => ({
      ...each,
      name: attributeOf(each.name),
      type: typeOf(each),
      fieldName: each.name,
    })),
    events: membersOf('src/element/events.ts', 'MazeEventMap'),
    slots: tagged('slot'),
    cssParts: tagged('csspart'),
    cssProperties: tagged('cssproperty'),
  };
  // Its readers have the built modules, not the source.
  const path = 'dist/lib/index.js';
  const reference = { name: element.name, module: path };
  const exports = [
    { kind: 'js', name: element.name, declaration: reference },
    { kind: 'custom-element-definition', name: element.tagName, declaration: reference },
  ];
  const modules = [{ kind: 'javascript-module', path, declarations: [declaration], exports }];
  return `${JSON.stringify({ schemaVersion: '1.0.0', readme: '', modules }, null, 2)}\n`;
}

function tablesOf(json) {
  const declarations = JSON.parse(json).modules.flatMap((module) => module.declarations);
  const { attributes, members, events, cssParts, cssProperties } = declarations.find(({ tagName }) => tagName);
  const code = (text) => `\`${text}\``;
  const table = (headings, rows) =>
    [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  const list = (items) => items.map(({ name, description }) => `- ${code(name)}: ${description}`).join('\n');
  const call = ({ name, kind, parameters = [] }) =>
    kind === 'method' ? `${name}(${parameters.map((each) => each.name)})` : name;
  return {
    attributes: table(
      ['attribute', 'default', 'meaning'],
      attributes.map((each) => [code(each.name), each.default ?? '', each.description]),
    ),
    members: list(members.filter(({ attribute }) => !attribute).map((member) => ({ ...member, name: call(member) }))),
    events: list(events),
    parts: list(cssParts),
    colours: list(cssProperties),
  };
}

const json = manifest();
const tables = tablesOf(json);
const page = readFileSync('docs/element.md', 'utf8').replaceAll(
  /(<!-- generated (\w+) -->)[^]*?(<!-- end -->)/g,
  (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
);
const generated = {
  'custom-elements.json': json,
  'docs/element.md': await format(page, { parser: 'markdown', ...(await resolveConfig('README.md')) }),
};

for (const [file, text] of Object.entries(generated)) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
