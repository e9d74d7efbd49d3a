// What covers the game while it loads and after it has ended. The body's `data-state` says which.

import { element } from "./elements.js";

/** @param {number} fraction */
export function showProgress(fraction) {
  element("progress").value = fraction;
}

export function showGame() {
  element("main").hidden = true;
  document.body.dataset.state = "running";
}

/**
 * Only the first ending is shown, since the others tend to follow from it.
 * @param {"ended" | "failed"} state
 * @param {string} message
 */
export function showEnding(state, message) {
  if (element("progress").hidden) return;
  element("progress").hidden = true;
  element("p").textContent = message;
  element("main").hidden = false;
  const button = element("button");
  if (state === "failed") button.textContent = "Try again";
  button.hidden = false;
  button.addEventListener("click", () => location.reload());
  document.body.dataset.state = state;
}

/** @param {string} text the program's own, which speaks of a command line */
export function showHelp(text) {
  showEnding("ended", "Put these flags in the address, without dashes: ?bot&seed=7");
  element("button").hidden = true;
  element("p").after(Object.assign(document.createElement("pre"), { textContent: text }));
}
