// Shows each example's own markup under it, ready to copy, and a link that opens the example in the builder.

/** The attributes that stand for an example's children. An address can hold only attributes. */
const CHILD_ATTRIBUTES = { '': 'text', program: 'program', test: 'program-tests', record: 'program-record' };

/** A child's text, without the indentation that it has in the page. */
function textOf({ textContent }) {
  const text = textContent.replace(/^\s*\n/, '').trimEnd();
  return text.replace(new RegExp(`^${text.match(/^ */)[0]}`, 'gm'), '');
}

function builderLink(example) {
  const fields = new URLSearchParams([...example.attributes].map(({ name, value }) => [name, value]));
  fields.delete('id');
  for (const [slot, name] of Object.entries(CHILD_ATTRIBUTES)) {
    const texts = [...example.children].filter((child) => child.slot === slot).map(textOf);
    if (texts.length > 0) fields.set(name, slot === 'test' ? JSON.stringify(texts) : texts[0]);
  }
  const link = document.createElement('a');
  link.href = `../dist/builder.html#${fields}`;
  link.textContent = 'Open in the builder';
  return link;
}

for (const example of document.querySelectorAll('maze-animator, script.shown')) {
  const isScript = example.matches('script');
  const box = document.createElement('div');
  box.className = 'markup';
  box.innerHTML = `<details><summary>${isScript ? 'The script for this example' : 'HTML to copy'}</summary><pre><code></code></pre></details>`;
  const markup = example.outerHTML.replaceAll('=""', '').replace(' class="shown"', '');
  const indent = markup.match(/\n( *)<\/[\w-]+>$/)?.[1] ?? '';
  box.querySelector('code').textContent = markup.replaceAll(`\n${indent}`, '\n');
  // The builder has neither a page's own solver nor its own listing.
  const needsPage =
    isScript || example.nextElementSibling?.matches('script.shown') || example.querySelector('[slot=code]');
  if (!needsPage) box.append(builderLink(example));
  example.after(box);
}
