// Plays an element on a clock turned by hand, and measures its flashes as WCAG 2.3.1 defines them.

/** Runs in the page, and leaves `film` there. */
export function installCamera() {
  const FPS = 60;
  /** One pixel in this many is read, across and down. A whole number could land on walls alone. */
  const GAP = 6.3;
  const [FIELD_WIDTH, FIELD_HEIGHT] = [341, 256].map((length) => Math.round(length / GAP));
  const LINEAR = Array.from({ length: 256 }, (_, byte) => byte / 255).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );

  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [now, lastId] = [performance.now(), 1e6];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  async function nextFrame(element) {
    now += 1000 / FPS;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
    await element.updateComplete;
  }

  /** The frames at which a series has gone from a peak to a valley, or back, by at least `least`. */
  function transitions(series, least, counts) {
    const frames = [];
    let [low, high, direction] = [series[0], series[0], 0];
    series.forEach((value, frame) => {
      [low, high] = [Math.min(low, value), Math.max(high, value)];
      const turn = direction <= 0 && value - low >= least ? 1 : direction >= 0 && high - value >= least ? -1 : 0;
      if (turn === 0 || !counts(low)) return;
      frames.push(frame);
      [low, high, direction] = [value, value, turn];
    });
    return frames;
  }

  /** The greatest share of any field that has more than three flashes, which is seven transitions, in one second. */
  function worstShare(shots, width, height) {
    const flashing = shots.map(() => new Uint8Array(width * height));
    for (let pixel = 0; pixel < width * height; pixel++) {
      const at = 4 * pixel;
      const [first] = shots;
      if (shots.every((shot) => shot[at] === first[at] && shot[at + 1] === first[at + 1])) continue;
      const colors = shots.map((shot) => [LINEAR[shot[at]], LINEAR[shot[at + 1]], LINEAR[shot[at + 2]]]);
      const luminances = colors.map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b);
      const reds = colors.map(([r, g, b]) => (r / (r + g + b) >= 0.8 ? (r - g - b) * 320 : 0));
      for (const frames of [transitions(luminances, 0.1, (darker) => darker < 0.8), transitions(reds, 20, () => true)])
        for (let last = 6; last < frames.length; last++)
          for (let end = frames[last]; end < Math.min(shots.length, frames[last - 6] + FPS); end++)
            flashing[end][pixel] = 1;
    }
    let most = 0;
    for (const mask of flashing.filter((mask) => mask.includes(1))) {
      const sums = new Int32Array((width + 1) * (height + 1));
      const sum = (x, y) => sums[Math.max(0, y) * (width + 1) + Math.max(0, x)];
      for (let y = 1; y <= height; y++) {
        for (let x = 1; x <= width; x++) {
          sums[y * (width + 1) + x] = mask[(y - 1) * width + x - 1] + sum(x - 1, y) + sum(x, y - 1) - sum(x - 1, y - 1);
          const [left, top] = [x - FIELD_WIDTH, y - FIELD_HEIGHT];
          most = Math.max(most, sum(x, y) - sum(left, y) - sum(x, top) + sum(left, top));
        }
      }
    }
    return most / (FIELD_WIDTH * FIELD_HEIGHT);
  }

  const pictureOf = (element) =>
    [...element.shadowRoot.querySelectorAll('canvas')].map((canvas) => {
      return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    });

  async function mount(attributes) {
    document.body.innerHTML = `<maze-animator ${attributes} panels="none"></maze-animator>`;
    const element = document.body.firstChild;
    // Its size, and that it is in view, come with real frames.
    await element.updateComplete;
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
    await new Promise(realFrame);
    await nextFrame(element);
    return element;
  }

  /**
   * Plays, and pauses. With `scrub`, calls that in each frame instead, and then waits for a second. `skipped` counts
   * frames that moved the cursor and drew nothing.
   */
  window.film = async (attributes, seconds, scrub) => {
    const element = await mount(attributes);
    const stage = element.shadowRoot.querySelector('[part=maze]').getBoundingClientRect();
    const [width, height] = [stage.width, stage.height].map((length) => Math.ceil(length / GAP));
    const lens = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    lens.imageSmoothingEnabled = false;
    let isDrawn;
    const lanes = [...element.shadowRoot.querySelectorAll('canvas')].map((canvas) => {
      const context = canvas.getContext('2d');
      for (const method of ['fillRect', 'putImageData']) {
        context[method] = (...given) => {
          isDrawn = true;
          CanvasRenderingContext2D.prototype[method].apply(context, given);
        };
      }
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return [canvas, ...[x - stage.x, y - stage.y, width, height].map((length) => length / GAP)];
    });
    const shots = [];
    const shoot = () => {
      for (const lane of lanes) lens.drawImage(...lane);
      shots.push(lens.getImageData(0, 0, width, height).data);
    };

    shoot();
    if (!scrub) element.play();
    await element.updateComplete;
    let skipped = 0;
    while ((scrub || element.playing) && shots.length <= seconds * FPS) {
      const { step } = element;
      isDrawn = false;
      scrub?.(element, shots.length);
      await nextFrame(element);
      if (element.step !== step && !isDrawn) skipped++;
      shoot();
    }
    for (let frame = 0; scrub && frame <= FPS; frame++) await nextFrame(element).then(shoot);
    if (!scrub) element.pause();
    await element.updateComplete;
    shoot();
    const pictures = shots.filter((shot, frame) => frame > 0 && shot.some((byte, at) => byte !== shots[frame - 1][at]));
    return { share: worstShare(shots, width, height), step: element.step, pictures: pictures.length, skipped };
  };

  /** How many pixels of the element on the page differ from those of a new one. */
  window.pixelsApartFrom = async (attributes) => {
    const [one] = pictureOf(document.body.firstChild);
    const [other] = pictureOf(await mount(attributes));
    return one.filter((byte, at) => !(Math.abs(byte - other[at]) <= 24)).length;
  };
}
