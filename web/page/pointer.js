// The mouse, the wheel, and the first finger.

import { element } from "./elements.js";
import { Flag, Kind } from "./events.js";

/** The bit in `PointerEvent.buttons` for each MouseButton. */
const buttonBits = [1, 4, 2, 8, 16];
/** By `WheelEvent.deltaMode`: pixels, lines and pages. */
const deltasPerNotch = [100, 3, 1];

/**
 * @param {import("./events.js").Events} events
 * @param {import("./typing.js").Typing} typing
 */
export function listenToPointer(events, typing) {
  const canvas = element("canvas");
  let held = 0;

  // A second button comes as a movement, so every event is compared with the one before.
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!event.isPrimary) return;
    const corner = canvas.getBoundingClientRect();
    const place = { x: event.clientX - corner.left, y: event.clientY - corner.top };
    const touch = event.pointerType === "touch" ? Flag.touch : 0;
    if (event.type === "pointermove") events.add(Kind.pointer, { ...place, flags: touch });
    for (const [index, bit] of buttonBits.entries()) {
      const flags = touch | (event.buttons & bit ? Flag.down : 0);
      if ((event.buttons ^ held) & bit) events.add(Kind.mouseButton, { ...place, index, flags });
    }
    held = event.buttons;
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    typing.takeFocus();
    follow(event);
  });
  canvas.addEventListener("pointerup", (event) => {
    // A phone shows its keyboard only for a focus that is taken within a gesture.
    if (typing.active) typing.takeFocus();
    follow(event);
  });
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointercancel", follow);
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notch = deltasPerNotch[event.deltaMode] ?? 1;
      events.add(Kind.wheel, { x: event.deltaX / notch, y: -event.deltaY / notch });
    },
    { passive: false },
  );
  // These would move the focus, go back in the history, and open a menu.
  for (const type of ["mousedown", "mouseup", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
}
