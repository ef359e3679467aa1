// Shows each example's own markup under it, ready to copy.
for (const example of document.querySelectorAll('maze-animator, script.shown')) {
  const details = document.createElement('details');
  details.innerHTML = '<summary>Markup to copy</summary><pre><code></code></pre>';
  const markup = example.outerHTML.replaceAll('=""', '').replace(' class="shown"', '');
  const indent = markup.match(/\n( *)<\/[\w-]+>$/)?.[1] ?? '';
  details.querySelector('code').textContent = markup.replaceAll(`\n${indent}`, '\n');
  if (example.matches('script')) details.querySelector('summary').textContent = 'The script behind it';
  example.after(details);
}
