// The rules for imports within src/, which `npm run lint` checks. An import of types counts like any other.

/** From the bottom up. A folder may import the layers below its own. */
const LAYERS = [
  ['lang/(?!registry)'],
  ['core/'],
  ['judge/'],
  ['sandbox/', 'view/'],
  ['element/', 'lang/registry'],
  ['features/'],
  ['apps/', 'entries/', 'index'],
];

const inSource = (names) => `^src/(${names.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, rank) =>
      forbid('no-import-from-a-higher-layer', inSource(layer), { path: inSource(LAYERS.slice(rank + 1).flat()) }),
    ),
    // These two keep large files out of a page's script. The command is an entry that no page loads.
    forbid('only-entries-import-the-sandbox', '^src/(?!sandbox/|entries/|apps/cli/)', { path: '^src/sandbox/' }),
    forbid('only-entries-import-a-translation', '^src/(?!lang/|entries/|apps/(cli|builder)/)', {
      path: '^src/lang/(?!en/)[^/]+/',
    }),
    forbid('nothing-imports-the-command', '^src/(?!apps/cli/)', { path: '^src/apps/cli/' }),
    forbid('the-sandbox-imports-no-view', '^src/sandbox/', { path: '^src/view/' }),
    forbid('no-lit-below-the-element', inSource(['lang', 'core', 'judge', 'sandbox', 'view']), {
      path: 'node_modules/(@lit(-labs)?|lit(-html|-element)?)/',
    }),
    forbid('no-circle', '^src/', { circular: true }),
    { ...forbid('no-circle-of-features', '^src/features/[^/]+$', { circular: true }), scope: 'folder' },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
