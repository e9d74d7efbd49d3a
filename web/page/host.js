// All of the page that the engine calls on, through bridge.js, and the loop that calls the engine.

import { Display } from "./display.js";
import { Events } from "./events.js";
import { Fonts } from "./fonts.js";
import { Gamepads } from "./gamepads.js";
import { GlyphPages } from "./glyph_pages.js";
import { Keyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Speakers } from "./speakers.js";
import { Typing } from "./typing.js";
import { traitsOf } from "./unicode.js";

/** @typedef {(seconds: number) => number} Frame returns an exit code, or -1 to go on */

export class Host {
  #ended = new AbortController();
  #gamepads = new Gamepads();
  events = new Events();
  display = new Display(this.events);
  typing = new Typing(this.events);
  keyboard = new Keyboard(this.events, this.typing, this.#ended.signal);
  speakers = new Speakers();
  fonts = new Fonts();
  glyphPages = new GlyphPages();
  traitsOf = traitsOf;
  /** @type {Frame | null} */
  frame = null;
  /** Whether leaving the page now would discard something that the player did. */
  hasUnsavedWork = false;

  /** @param {Frame} frame */
  startLoop(frame) {
    this.frame = frame;
  }

  /**
   * Calls the game until it ends, and returns its exit code.
   * @param {Frame} frame
   */
  async run(frame) {
    listenToPointer(this.events, this.typing);
    this.typing.takeFocus();
    /** @type {number | null} */
    let last = null;
    // Time stands still in a hidden tab.
    document.addEventListener("visibilitychange", () => {
      last = null;
    });

    const wait = async () => {
      // Without a window, a game need not wait for the screen.
      if (!this.display.shown) return new Promise((wake) => setTimeout(wake, 0, 0));
      const now = await new Promise(requestAnimationFrame);
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      return seconds;
    };

    try {
      for (let seconds = 0; ; seconds = await wait()) {
        if (this.display.blind) continue;

        this.display.followPage();
        this.#gamepads.poll(this.events);
        const exitCode = frame(seconds);
        if (exitCode >= 0) return exitCode;
        this.speakers.topUp();
      }
    } finally {
      this.hasUnsavedWork = false;
      this.speakers.play(null);
      this.#ended.abort();
    }
  }
}
