import { html, type ReactiveElement } from 'lit';
import { ElementSize } from '../../element/controllers/element-size.js';
import type { RowList } from '../../element/controllers/virtual-list.js';

const ROW_EMS = 1.55;

/** A list that never scrolls. If its rows do not fit, one row stands for those in the middle. */
export class FoldedList {
  readonly #box: ElementSize;
  #rowHeight = 24;

  constructor(host: ReactiveElement) {
    this.#box = new ElementSize(host, (element) => {
      this.#rowHeight = Math.floor(parseFloat(getComputedStyle(element).fontSize) * ROW_EMS);
    });
  }

  /** `foldText` words the number of hidden rows, which is at least two. */
  saying(foldText: (count: number) => string): RowList {
    return {
      render: ({ label, count, row }) => {
        const room = Math.max(3, Math.floor(this.#box.height / this.#rowHeight));
        const rows = (length: number) => Array.from({ length }, (_, index) => row(index));
        const fold = () => html`<li class="fold">${foldText(count - room + 1)}</li>`;
        return html`<div class="folded list" role="group" aria-label=${label} ${this.#box.ref}>
          <ol .style=${`--row: ${this.#rowHeight}px`}>
            ${count <= room ? rows(count) : [...rows(room - 2), fold(), row(count - 1)]}
          </ol>
        </div>`;
      },
    };
  }
}
