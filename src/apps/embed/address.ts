// Reads the attributes in an address of embed.html, for that page, the builder and the command.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import type { Message } from '../../lang/message.js';

/** The part from the `#` on, if this is an address of embed.html. A static host may serve it without its extension. */
export function hashOfEmbed(address: string): string | undefined {
  const hash = /^(?:[^#]*\/)?embed(?:\.html)?(?:\?[^#]*)?(#.*)$/s.exec(address.trim())?.[1];
  return hash && new URL(hash, 'file:///').hash;
}

/** `seed.json="…"` carries a value that an address cannot hold as it is. */
export function fieldsIn(hash: string, onProblem: (problem: Message) => void): [name: string, value: string][] {
  return Array.from(new URLSearchParams(hash.slice(1)), ([name, value]) => {
    try {
      return name.endsWith('.json') ? [name.slice(0, -'.json'.length), String(JSON.parse(value))] : [name, value];
    } catch {
      onProblem(featureErrorMessage('embedNotJson', { name }));
      return [name, value];
    }
  });
}
