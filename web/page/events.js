// The queue from the page's listeners to Window::poll. The numbers are those of BrowserEvent.

export const Kind = {
  key: 0,
  mouseButton: 1,
  pointer: 2,
  wheel: 3,
  typing: 4,
  composition: 5,
  pad: 6,
  padButton: 7,
  padAxis: 8,
  focus: 9,
  file: 10,
  context: 11,
};

export const Flag = { down: 1, repeat: 2, shift: 4, control: 8, alt: 16, touch: 32 };

const blank = { kind: 0, index: 0, slot: 0, flags: 0, x: 0, y: 0, text: "" };

export class Events {
  /** @type {(typeof blank)[]} */
  #waiting = [];

  /**
   * @param {number} kind
   * @param {Partial<typeof blank>} [fields]
   */
  add(kind, fields) {
    this.#waiting.push({ ...blank, ...fields, kind });
  }

  take() {
    return this.#waiting.shift();
  }
}
