// Runs in the page, so it may use nothing from outside its own body.
export async function monkey(element, seed, moves) {
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  Math.random = random;
  window.print =
    HTMLAnchorElement.prototype.click =
    HTMLInputElement.prototype.click =
    Element.prototype.setPointerCapture =
    Element.prototype.requestFullscreen =
      () => {};
  navigator.clipboard.writeText = async () => {};

  const VALUES = {
    rows: [1, 2, 5, 9, 70, 'x'],
    cols: [1, 3, 8, 12],
    levels: [1, 1, 1, 3],
    shape: [null, null, 'hex', 'triangle', 'circle'],
    mask: [null, null, null, '## #\n####\n # #'],
    seed: [1, 'a', '<b>'],
    generator: ['dfs', 'kruskal', 'prim', 'scatter', 'eller', 'wilson', 'none'],
    solver: [
      'dfs',
      'dfs-call-first',
      'dfs-iterative',
      'bfs',
      'astar',
      'dstar-lite',
      'wall-follower',
      'dead-end-fill',
      'bidirectional-bfs',
      '?',
    ],
    loops: [0, 0.3],
    traps: [0, 0.2],
    changes: [0, 0, 15],
    compare: [null, null, 'dfs bfs greedy'],
    start: [null, '0,1', '99,0'],
    text: [null, null, null, 'S.#\n..T', '1 5 2\n3 1 9', 'S#\n.#\n\n##\n.T', 'nonsense'],
    // Two good files, one that is refused, and an address that cannot be fetched.
    src: [
      null,
      ...['S..\n.#.\n..T', 'S 4\n2 T', 'nonsense'].map((text) => `data:,${encodeURIComponent(text)}`),
      'http://[',
    ],
    'max-depth': [4],
    order: ['WENS', 'N'],
    randomize: [''],
    quiz: [null, '', 2],
    labels: ['order', 'cost', 'depth', 'none'],
    view: ['stacked'],
    theme: ['dark'],
    panels: ['all', 'all', 'all', 'all', 'none'],
    phase: ['build', 'solve'],
    step: [0, 7, 'end'],
    speed: [5000],
    'stop-at': ['3 9'],
  };
  const KEYS = [
    ' ',
    'Enter',
    'Enter',
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'Escape',
    'Home',
    'End',
    'PageUp',
    '+',
    '-',
  ];
  const pointer = (stage, type) => {
    const { x, y, width, height } = stage.getBoundingClientRect();
    const place = { clientX: x + random() * width, clientY: y + random() * height };
    stage.dispatchEvent(new PointerEvent(type, { ...place, buttons: 1, bubbles: true }));
  };
  const pressButton = () =>
    pick(all('button:not([part~=worksheet-button]), .line, [type=checkbox]'))?.dispatchEvent(new MouseEvent('click'));
  const setAttribute = () => {
    const name = pick(Object.keys(VALUES));
    const value = name !== 'panels' && random() < 0.3 ? null : pick(VALUES[name]);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  };
  const ACTIONS = [
    ...[pressButton, setAttribute].flatMap((action) => [action, action, action]),
    () => element.seek(random() * (element.stepCount + 5)),
    () => element[pick(['build', 'solve', 'viewSolution', 'reset', 'play', 'pause', 'logText', 'toAttributes'])](),
    () =>
      all('.stage')
        .slice(0, 1)
        .forEach((stage) =>
          pick([['pointerdown', 'click'], ['contextmenu'], ['pointerdown', 'pointermove', 'pointerup']]).forEach(
            (type) => pointer(stage, type),
          ),
        ),
    () =>
      pick(all('.stage, button'))?.dispatchEvent(
        new KeyboardEvent('keydown', { key: pick(KEYS), shiftKey: random() < 0.3, bubbles: true }),
      ),
    () => {
      const field = pick(all('select:not([part~=solver-field])'));
      if (field) field.selectedIndex = Math.floor(random() * field.length);
      field?.dispatchEvent(new Event('change'));
    },
    () => (element.style.width = pick(['320px', '700px', '1000px', '0'])),
    () => (element.isConnected && random() < 0.2 ? element.remove() : document.body.append(element)),
  ];

  for (let move = 0; move < moves; move++) {
    pick(ACTIONS)();
    if (random() < 0.7) await element.updateComplete;
    if (random() < 0.05) await new Promise(requestAnimationFrame);
  }

  // A quiz's progress and the camera are the reader's own, and no attribute holds them.
  element.style.width = '900px';
  document.body.append(element);
  Object.assign(element, { quiz: false, view: 'floors', panels: 'controls timeline legend log' });
  await element.pause();
  const settle = async (each) => {
    for (let frame = 0; frame < 5; frame++) await each.updateComplete.then(() => new Promise(requestAnimationFrame));
  };
  await settle(element);
  all('[part~=fit-button]')[0]?.click();
  await settle(element);
  const fresh = document.createElement('maze-animator');
  for (const [name, value] of Object.entries(element.toAttributes())) fresh.setAttribute(name, value);
  fresh.style.width = '900px';
  document.body.append(fresh);
  await settle(fresh);

  const [used, made] = [element, fresh].map((each) => ({
    state: {
      attributes: each.toAttributes(),
      log: each.logText(),
      words: ['.caption, .race', '.legend', '.timeline', '.controls'].map(
        (selector) => each.shadowRoot.querySelector(selector).innerText,
      ),
    },
    pixels: [...each.shadowRoot.querySelectorAll('canvas')].flatMap((canvas) => [
      ...canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
    ]),
  }));
  fresh.remove();
  return {
    used: used.state,
    fresh: made.state,
    pixelsApart: used.pixels.filter((value, at) => !(Math.abs(value - made.pixels[at]) <= 24)).length,
  };
}
