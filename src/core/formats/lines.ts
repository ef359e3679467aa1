/** A line of the text, or a part of one. `number` counts from 1; `indent` is how many columns were cut from its left. */
export interface Line {
  text: string;
  number: number;
  indent: number;
}

export const linesOf = (text: string): Line[] =>
  text.split('\n').map((line, index) => ({ text: line, number: index + 1, indent: 0 }));

export const isBlank = ({ text }: Line): boolean => !text.trim();

/** The lines without the indentation that they share. */
export function dedented(lines: Line[]): Line[] {
  const shared = lines.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, line.text.search(/\S/))),
    Infinity,
  );
  return shared
    ? lines.map(({ text, number, indent }) => ({ text: text.slice(shared), number, indent: indent + shared }))
    : lines;
}

/** A block's text without the indentation of the HTML around it. */
export function blockText(text: string): string {
  const lines = linesOf(text.replace(/\r\n?/g, '\n'));
  const kept = lines.slice(
    lines.findIndex((line) => !isBlank(line)),
    lines.findLastIndex((line) => !isBlank(line)) + 1,
  );
  return dedented(kept)
    .map((line) => line.text)
    .join('\n');
}
