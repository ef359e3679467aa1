// WCAG 2.3.1: no more than three flashes a second, over more than a quarter of any 341×256 pixels.

/** The number of samples across and down. It is a prime, so that the samples seldom line up with the cells. */
const SIDE = 127;
const FIELD = 341 * 256;
/**
 * The share of `FIELD`, or of a smaller canvas, that may flash. The limit is well under a quarter, because the canvases
 * of a race lie side by side.
 */
const MAX_SHARE = 1 / 16;
/** WCAG counts a change of 0.1 in luminance. The rest allows for our rough gamma. */
const MIN_CHANGE = 0.09;
/**
 * A reversal is a change from getting lighter to getting darker, or back. Each adds this much to a sample's debt, which
 * runs down with the clock.
 */
const COST_MS = 500;
/**
 * Five reversals in a second leave this much debt. One more picture, and then a pause, could bring the count to seven.
 */
const RISKY_MS = 5 * COST_MS - 1000;

const LINEAR = Array.from({ length: 256 }, (_, channel) => (channel / 255) ** 2.2);

/**
 * Finds places on a canvas that go light and dark, or in and out of red, and says when the next picture must wait. The
 * guard reads only pixels, so it works for any algorithm, view and colours.
 */
export class FlashGuard {
  readonly #context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: false })!;
  // Each of these arrays has two entries for a sample: its luminance, and whether it is a saturated red.
  readonly #peaks = new Float64Array(2 * SIDE * SIDE);
  readonly #trends = this.#peaks.slice();
  readonly #debtEndsAt = this.#peaks.slice();

  /** `area` is that of the canvas, in CSS pixels. */
  mustWait(area: number, now: number): boolean {
    let risky = 0;
    for (const time of this.#debtEndsAt) if (time - now >= RISKY_MS) risky++;
    return risky / (SIDE * SIDE) > MAX_SHARE * Math.min(1, FIELD / area);
  }

  sample(canvas: HTMLCanvasElement, now: number): void {
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(canvas, 0, 0, SIDE, SIDE);
    const { data } = this.#context.getImageData(0, 0, SIDE, SIDE);
    for (let at = 0; at < data.length; at += 4) {
      const red = LINEAR[data[at]];
      const green = LINEAR[data[at + 1]];
      const blue = LINEAR[data[at + 2]];
      this.#recordSample(at / 2, 0.2126 * red + 0.7152 * green + 0.0722 * blue, now);
      this.#recordSample(at / 2 + 1, red > 4 * (green + blue) ? 1 : 0, now);
    }
  }

  #recordSample(entry: number, value: number, now: number): void {
    const change = value - this.#peaks[entry];
    if (change * this.#trends[entry] <= 0) {
      if (Math.abs(change) < MIN_CHANGE) return;
      this.#trends[entry] = change;
      // The debt has a ceiling, so that no wait is longer than a second.
      this.#debtEndsAt[entry] = Math.min(Math.max(this.#debtEndsAt[entry], now) + COST_MS, now + RISKY_MS + 1000);
    }
    this.#peaks[entry] = value;
  }
}
