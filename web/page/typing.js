// Text, input methods and the clipboard, through a text area that nobody sees.

import { element } from "./elements.js";
import { Kind } from "./events.js";

export class Typing {
  active = false;
  /** A page learns it only by a paste, which comes just before the game sees the keys for one. */
  clipboard = "";
  #area = element("textarea");

  /** @param {import("./events.js").Events} events */
  constructor(events) {
    const area = this.#area;
    const commit = () => {
      if (area.value) events.add(Kind.typing, { text: area.value });
      area.value = "";
    };
    area.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) return commit();
      const caret = [...area.value.slice(0, area.selectionEnd)].length;
      events.add(Kind.composition, { text: area.value, index: caret });
    });
    area.addEventListener("compositionend", () => {
      events.add(Kind.composition);
      commit();
    });
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.clipboard = event.clipboardData?.getData("text/plain") ?? "";
    });
  }

  /** @param {boolean} active */
  setActive(active) {
    this.active = active;
    this.takeFocus();
  }

  takeFocus() {
    (this.active ? this.#area : element("canvas")).focus({ preventScroll: true });
  }

  /** @type {(x: number, y: number, height: number) => void} */
  setCaret(x, y, height) {
    Object.assign(this.#area.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
  }

  /** @param {string} text */
  copy(text) {
    this.clipboard = text;
    navigator.clipboard?.writeText(text).catch((error) => console.warn(`cannot copy: ${error}`));
  }
}
