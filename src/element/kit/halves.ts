// A feature may come in two halves, so that the classic script can leave what is only seen in a file beside it.
import type { Feature } from '../feature.js';

/** The second half. Nothing that a page can read from the element depends on it. */
export type Half = Pick<Feature, 'strings' | 'styles' | 'mount' | 'activity'>;

export const joined = (first: Feature, second: Half): Feature => ({
  ...first,
  ...second,
  strings: { ...first.strings, ...second.strings },
  styles: [...(first.styles ?? []), ...(second.styles ?? [])],
  mount: (workbench) => ({ ...first.mount?.(workbench), ...second.mount?.(workbench) }),
});
