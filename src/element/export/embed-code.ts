import { escaped } from '../../view/svg.js';
import { attributesOf } from '../state/attributes.js';
import type { Session } from '../state/session.js';

/** embed.html is expected beside the classic script. */
const SCRIPT_ADDRESS = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src;

export function embedCode(session: Session): string {
  const attributes = Object.entries(attributesOf(session)).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<maze-animator${attributes.join('')}></maze-animator>`;
}

export function iframeCode(session: Session, title: string): string {
  const { given } = session.source;
  const attributes = new URLSearchParams({ ...attributesOf(session), ...(given && { text: given.text }) });
  attributes.delete('src');
  const page = (SCRIPT_ADDRESS || document.baseURI).replace(/[^/?#]*([?#].*)?$/, 'embed.html');
  return `<iframe src="${escaped(`${page}#${attributes}`)}" title="${escaped(title)}" width="100%" height="640" style="border: 0" allow="clipboard-write"></iframe>`;
}
