// No Safari runs here, so this looks for what MDN's compatibility data says that 16.4 lacks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { colorsOf, onMaze, pageOf, untilColor, useSite } from '../support/site.js';

const site = useSite();

/** Each would stop a script or void a rule. Iterator helpers that share a name with an array's are found by context. */
const TOO_NEW = [
  /light-dark\((?!\))/,
  /@(starting-style|scope)\b/,
  /\b(text-wrap|field-sizing|content-visibility|anchor-name|transition-behavior|scrollbar-gutter)\s*:/,
  /\b(rgb|hsl|oklch|oklab)\(from /,
  /:(popover-open|state\(|user-invalid|user-valid)/,
  /\b(Object|Map)\.groupBy\b/,
  /\bPromise\.(withResolvers|try)\b/,
  /\b(URL\.(canParse|parse)|AbortSignal\.any|RegExp\.escape|Iterator\.from|Float16Array|requestIdleCallback)\b/,
  /\.(union|intersection|difference|isSubsetOf|isSupersetOf|isDisjointFrom|toArray|toBase64|fromBase64)\(/,
  /\.(checkVisibility|showPopover|togglePopover|startViewTransition|setHTMLUnsafe)\(/,
  /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|forEach|flatMap|take|drop)\(/,
];

test('the built files use nothing known to be newer than Safari 16.4', () => {
  for (const file of ['dist/maze-animator.js', 'dist/embed.html', 'dist/builder.html', 'dist/results.html']) {
    // The starter for Java calls Java's own toArray.
    const text = readFileSync(file, 'utf8').replace(/Arrays\.deepToString\(.*?\.toArray/, '');
    assert.deepEqual(
      TOO_NEW.flatMap((pattern) => text.match(pattern)?.[0] ?? []),
      [],
      file,
    );
    const count = (pattern) => text.match(pattern)?.length ?? 0;
    assert.equal(count(/-webkit-user-select:/g), count(/(?<!-)user-select:/g), `${file}: user-select needs its prefix`);
  }
});

test('no style rule is nested in another', async () => {
  const page = await site.open(pageOf('<maze-animator quiz="3" step="2"></maze-animator>'));
  const nests = await onMaze(page, ({ shadowRoot }) => {
    const within = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => [rule, ...within(rule)]);
    const rules = shadowRoot.adoptedStyleSheets.flatMap(within).filter((rule) => rule instanceof CSSStyleRule);
    return rules.length > 0 && rules.filter((rule) => rule.cssRules.length > 0).map((rule) => rule.selectorText);
  });
  assert.deepEqual(nests, []);
});

test('a theme has its colours whatever the system prefers, and auto follows the system', async () => {
  const WALLS = { light: '#222c3a', dark: '#ccd5e3' };
  const FLOORS = { light: '#faf8f3', dark: '#1e2530' };
  const page = await site.open(pageOf('<maze-animator seed="1" style="--maze-start: #123456"></maze-animator>'));
  for (const system of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: system }]);
    for (const theme of ['auto', 'light', 'dark']) {
      const expected = theme === 'auto' ? system : theme;
      const scheme = await onMaze(
        page,
        async (element, theme) => {
          await Object.assign(element, { theme }).updateComplete;
          return getComputedStyle(element.shadowRoot.querySelector('.frame')).colorScheme;
        },
        theme,
      );
      assert.equal(scheme, expected);
      await untilColor(page, WALLS[expected]);
      const colors = await colorsOf(page);
      assert.ok(colors.includes(FLOORS[expected]) && colors.includes('#123456'), `${theme} on ${system}`);
    }
  }
});
