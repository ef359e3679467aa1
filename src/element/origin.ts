// Where this copy of the element came from. The entries tell.

export interface Origin {
  /** `embed` is embed.html, which has the script inside it. */
  entry: 'classic' | 'lazy' | 'embed';
  /** Of the classic script, of any file of the lazy folder, or of embed.html. */
  address: string | undefined;
}

export let origin: Origin | undefined;

export function setOrigin(value: Origin): void {
  origin = value;
}

/** The lazy entry may fetch the code that opens links after the maze is made, and the address may have changed by then. */
export const addressAtLoad = globalThis.location?.href;
