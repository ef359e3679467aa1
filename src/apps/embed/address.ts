// Reads the attributes in an address of embed.html, for that page and for the command.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import type { Message } from '../../lang/message.js';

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
