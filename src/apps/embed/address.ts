// Reads the attributes in an address of embed.html, for that page and for the command.

/** `seed.json="…"` carries a value that an address cannot hold as it is. */
export function fieldsIn(hash: string, onProblem: (problem: string) => void): [name: string, value: string][] {
  return Array.from(new URLSearchParams(hash.slice(1)), ([name, value]) => {
    try {
      return name.endsWith('.json') ? [name.slice(0, -'.json'.length), String(JSON.parse(value))] : [name, value];
    } catch {
      onProblem(`${name} is not JSON.`);
      return [name, value];
    }
  });
}
