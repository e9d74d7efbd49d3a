// Browsers send no events for pads, so each frame compares them with the one before.

import { Flag, Kind } from "./events.js";

const slotCount = 8;
/** The standard layout's button for each PadButton. */
const standardButtons = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const standardTriggers = [6, 7];

/**
 * The PadType for a pad's `id`, which holds its name and, in most browsers, its USB numbers.
 * @type {[RegExp, number][]}
 */
const padTypes = [
  [/54c.+(ce6|df2)\b|dualsense/i, 4],
  [/54c.+\b0?268\b|playstation.*3/i, 2],
  [/\b0?54c\b|dualshock/i, 3],
  [/\b0?57e\b|joy-con|^pro controller/i, 5],
  [/xbox (one|wireless|series|elite)/i, 1],
];

/** @type {(pad?: Gamepad | null) => number} */
const typeOf = (pad) => padTypes.find(([id]) => id.test(pad?.id ?? ""))?.[1] ?? 0;

/** @typedef {{ buttons: boolean[], axes: number[] }} PadState */

/** @type {(pad: Gamepad) => PadState} */
const stateOf = (pad) => ({
  buttons: standardButtons.map((button) => pad.buttons[button]?.pressed ?? false),
  axes: [
    ...[0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0),
    ...standardTriggers.map((button) => pad.buttons[button]?.value ?? 0),
  ],
});

function currentPads() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // An insecure page, or a frame that is not allowed them.
  }
}

export class Gamepads {
  /** @type {(PadState | undefined)[]} */
  #known = [];

  /** @param {import("./events.js").Events} events */
  poll(events) {
    const pads = currentPads();
    for (let slot = 0; slot < slotCount; ++slot) {
      const pad = pads[slot];
      const before = this.#known[slot];
      const now = pad?.connected ? stateOf(pad) : undefined;
      this.#known[slot] = now;
      if (!now !== !before)
        events.add(Kind.pad, { slot, index: typeOf(pad), flags: now ? Flag.down : 0 });

      for (const [index, down] of now?.buttons.entries() ?? []) {
        if (down === (before?.buttons[index] ?? false)) continue;
        events.add(Kind.padButton, { slot, index, flags: down ? Flag.down : 0 });
      }
      for (const [index, x] of now?.axes.entries() ?? []) {
        if (x !== (before?.axes[index] ?? 0)) events.add(Kind.padAxis, { slot, index, x });
      }
    }
  }
}
