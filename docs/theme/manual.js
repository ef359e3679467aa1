/* global PagefindUI */

// This listens from the start, since an example may be ready before the page is.
addEventListener('message', ({ source, data }) => {
  const frame = [...document.querySelectorAll('.example iframe')].find((each) => each.contentWindow === source);
  if (frame && data.exampleHeight) frame.style.height = `${data.exampleHeight + 1}px`;
});

addEventListener('DOMContentLoaded', () => {
  // On a phone, the open list would push the text off the screen.
  const narrow = matchMedia('(max-width: 52rem)');
  const foldContents = () => (document.querySelector('.contents details').open = !narrow.matches);
  narrow.addEventListener('change', foldContents);
  foldContents();

  // A page that is opened from disk may not fetch the search's index.
  if (location.protocol === 'file:') return;
  new PagefindUI({
    element: '#search',
    showImages: false,
    showSubResults: true,
    translations: { placeholder: 'Search the manual' },
  });
  document.querySelector('#search input').setAttribute('aria-label', 'Search the manual');
});
