// Writes users' text so that a spreadsheet shows it as text.

/** Without this mark, Excel reads the file in the computer's own code page. */
export const BYTE_ORDER_MARK = '\ufeff';
/** Where commas are decimal points, Excel begins a cell at a semicolon, even between quotes. */
const FORMULA_START = /(^|[;\t\r\n])(?=[ "]{0,99}[=+\-@＝＋－＠])/g;
const LIKE_A_VALUE =
  /^(?:[\d.(#\p{Sc}][^@]*|true|false|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d.*)$/iu;

/** An apostrophe keeps a formula from running. A tab, which is invisible, keeps 007 from becoming 7, and "May 5" a date. */
export function asText(text: string): string {
  const safe = text.trim().replace(FORMULA_START, "$1'");
  return LIKE_A_VALUE.test(safe) ? `\t${safe}` : safe;
}
