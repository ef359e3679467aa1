// Writes an activity as a SCORM 1.2 package. This is a separate file of dist/, so that the zip writer is fetched on
// first use.
import { strToU8, zipSync } from 'fflate';
import type { PackagedActivity } from './activity.js';

/** XML cannot hold most control characters, or half a surrogate pair, even as references. */
const inXml = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** The longest title that the schema allows. */
const MAX_TITLE_LENGTH = 200;

function manifestOf(title: string, files: readonly string[]): string {
  const heading = `<title>${inXml([...title].slice(0, MAX_TITLE_LENGTH).join(''))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="maze-animator" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${heading}
      <item identifier="activity" identifierref="page">${heading}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${inXml(file)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** `texts` are the page and its scripts, by name. */
export function scormZip(activity: PackagedActivity, texts: Record<string, string>): Blob {
  // The JSON is escaped to ASCII, so that it is read correctly whatever encoding an LMS declares.
  const json = JSON.stringify(activity).replace(
    /[^\0-\x7f]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const files = { ...texts, 'activity.js': `var packagedActivity = ${json};\n` };
  const all = { 'imsmanifest.xml': manifestOf(activity.title, Object.keys(files)), ...files };
  const entries = Object.entries(all).map(([name, text]) => [name, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries), { level: 1 }) as Uint8Array<ArrayBuffer>]);
}
