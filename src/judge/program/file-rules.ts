// Which of a student's files belong to their program, and how those are read. The page and the command share this.

/** A path inside the program's folder that every file system and every object can hold. */
export const isFileName = (name: string): boolean =>
  name.length <= 200 && !/[\\:\p{Cc}\p{Cs}]/u.test(name) && !/(^|\/)(\.{0,2}|__proto__)(\/|$)/.test(name);

/** Matches a path up to the end of a hidden name, or of a folder that a tool made. */
export const UNWANTED = /^(.*?\/)??(\.[^/]*|__MACOSX|__pycache__|node_modules|venv)(?=\/|$)/;
/** These are left out unread, so that their size does not count. Other binary files are known by their bytes. */
export const BINARY =
  /\.(png|jpe?g|gif|bmp|webp|ico|pdf|docx?|pptx?|xlsx?|mp[34]|mov|wav|ttf|zip|gz|jar|class|pyc|exe)$/i;

/** Some Windows tools write backslashes in a zip. */
export const pathInZip = (name: string): string => name.replaceAll('\\', '/').replace(/^\.\//, '');

// Browsers and Node both have this, but the judge is compiled with the types of neither.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** Windows PowerShell redirects a program's output to UTF-16. Returns undefined for a binary file. */
export function textOf(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  return text.includes('\0') ? undefined : text.replace(/\r\n?/g, '\n');
}
