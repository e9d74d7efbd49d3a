import { element } from "./elements.js";

/**
 * Shows a line over the game, in place of any other, until one of its buttons is clicked.
 * @param {string} text
 * @param {string} dismissal the text of the button that only closes it
 * @param {{ text: string, accept: () => void }} [offer] another button
 */
export function showNotice(text, dismissal, offer) {
  document.querySelector("aside")?.remove();
  const notice = Object.assign(document.createElement("aside"), { role: "alert" });
  /** @type {(textContent: string, accept?: () => void) => HTMLElement} */
  const button = (textContent, accept) =>
    Object.assign(document.createElement("button"), {
      textContent,
      onclick: () => {
        notice.remove();
        element("canvas").focus({ preventScroll: true });
        accept?.();
      },
    });
  notice.append(Object.assign(document.createElement("span"), { textContent: text }));
  if (offer) notice.append(button(offer.text, offer.accept));
  notice.append(button(dismissal));
  document.body.append(notice);
}
