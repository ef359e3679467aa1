import type { Slots } from '../phrase.js';

/** Several sides take 都, "all". */
export const sides = ({ directions, count }: Slots) => `${directions}面${count === 1 ? '' : '都'}`;

/** 和 and 、 join nouns. Clauses, which arrive joined in the same way, take a comma: a side's name never ends one. */
export const clauses = ({ because }: Slots) => String(because).replace(/(墙|界外|访问|失败|完成)[和、]/g, '$1，');
