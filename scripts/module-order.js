// Gzip finds a repeat only within 32 kB, and the order of imports scatters what is alike: styles, templates, words.

/** Folders and files whose code looks alike, in the order that packs best. A module is of the first kind that fits. */
const KINDS = `node_modules styles page-styles icons wording view trace core step-strings strings settings text offer
  listings session features controllers panels`.split(/\s+/);

/** @param {string} id */
function kindOf(id) {
  const names = id.slice(id.search(/\/(src|node_modules)\/(?!.*\/src\/)/)).split(/[/.]/);
  return KINDS.findIndex((name) => names.includes(name));
}

/**
 * Puts like beside like in the chunk that a page fetches first. A module still comes after all that it imports.
 * Only entries have side effects. They are of no kind, so they stay last, in their order.
 * @type {import('vite').Plugin}
 */
export const likeBesideLike = {
  name: 'like-beside-like',
  renderChunk: {
    order: 'pre',
    handler(code, { name, modules }) {
      if (name !== 'kernel' && name !== 'classic') return null;
      const seen = new Set();
      /** @type {(id: string) => string[]} */
      const afterItsImports = (id) => {
        if (seen.has(id)) return [];
        seen.add(id);
        return [...(this.getModuleInfo(id)?.importedIds ?? []).flatMap(afterItsImports), id];
      };
      /** @param {string[]} ids */
      const joined = (ids) => ids.flatMap((id) => modules[id]?.code || []).join('\n');

      // The bundler's own helpers are imported by no module, and stay first.
      const ids = Object.keys(modules).filter((id) => !id.startsWith('\0'));
      const byKind = KINDS.flatMap((_, kind) => ids.filter((id) => kindOf(id) === kind).sort());
      if (!code.includes(joined(ids))) this.error('The chunk is not its modules, one after another.');
      return code.replace(joined(ids), () => joined([...byKind, ...ids].flatMap(afterItsImports)));
    },
  },
};
