import { escaped } from '../../view/svg.js';
import { attributesOf } from '../state/attributes.js';
import type { Session } from '../state/session.js';

export function embedCode(session: Session): string {
  const attributes = Object.entries(attributesOf(session)).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<maze-animator${attributes.join('')}></maze-animator>`;
}
