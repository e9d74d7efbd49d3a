import { Flag, Kind } from "./events.js";

/** Keys whose label is not their code, as a US keyboard has them. */
const usLabels = new Map(
  Object.entries({
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Backquote: "`",
    Comma: ",",
    Period: ".",
    Slash: "/",
    Enter: "Return",
  }),
);

/**
 * A phone's keyboard has no places, but still names Enter and Backspace.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
  return event.code || event.key;
}

/** @param {KeyboardEvent} event */
function letterOf(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1];
  return letter?.toLowerCase().charCodeAt(0) ?? 0;
}

/** @param {KeyboardEvent} event */
function flagsOf(event) {
  return (
    (event.type === "keydown" ? Flag.down : 0) |
    (event.repeat ? Flag.repeat : 0) |
    (event.shiftKey ? Flag.shift : 0) |
    (event.ctrlKey || event.metaKey ? Flag.control : 0) |
    (event.altKey ? Flag.alt : 0)
  );
}

/**
 * Whether the browser should act on the key as well. Otherwise game keys would scroll the page.
 * @type {(event: KeyboardEvent, typing: boolean) => boolean}
 */
function isForBrowser(event, typing) {
  const code = codeOf(event);
  // Besides being a key, it would type a line break.
  if (code.endsWith("Enter")) return false;
  if (/^(Arrow|Page|Home|End|Tab|Backspace|Delete)/.test(code)) return event.altKey;
  if (code === "F5" || code === "F12") return true;
  if (/^F\d/.test(code)) return false;
  if (event.ctrlKey || event.metaKey) return !typing || !/^[zy]$/i.test(event.key);
  return typing;
}

export class Keyboard {
  /** What this player's layout prints on keys, as far as the browser has told. */
  #labels = new Map(usLabels);
  /** @type {Set<string>} */
  #held = new Set();
  #events;

  /**
   * @param {import("./events.js").Events} events
   * @param {import("./typing.js").Typing} typing
   * @param {AbortSignal} signal ends the listening
   */
  constructor(events, typing, signal) {
    this.#events = events;
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      if (event.type === "keydown" && (event.isComposing || event.key === "Process")) return;
      if (!isForBrowser(event, typing.active)) event.preventDefault();
      this.#report(event);
    };
    addEventListener("keydown", listener, { signal });
    addEventListener("keyup", listener, { signal });
    addEventListener("focus", () => events.add(Kind.focus, { flags: Flag.down }), { signal });
    addEventListener("blur", () => events.add(Kind.focus), { signal });

    navigator.keyboard
      ?.getLayoutMap()
      .then((layout) => {
        for (const [code, label] of layout) this.#learn(code, label);
      })
      .catch(() => {}); // A frame may not ask, and then learns from what is pressed.
  }

  /** @param {KeyboardEvent} event */
  #report(event) {
    const flags = flagsOf(event);
    const code = codeOf(event);
    if (flags === Flag.down) this.#learn(code, event.key);
    this.#events.add(Kind.key, { text: code, index: letterOf(event), flags });

    // A Mac reports no release while Command is down.
    if (event.metaKey && flags & Flag.down) this.#held.add(code);
    if (event.metaKey) return;
    for (const text of this.#held) if (text !== code) this.#events.add(Kind.key, { text });
    this.#held.clear();
  }

  /** @type {(code: string, label: string) => void} */
  #learn(code, label) {
    const prints = /^\S$/u.test(label) && !/^(Digit|Numpad)/.test(code);
    if (prints) this.#labels.set(code, label === "ß" ? label : label.toUpperCase());
  }

  /**
   * In the words of the desktop: "W", "Left", "Left Shift", "Keypad 1".
   * @param {string} code
   */
  label(code) {
    return (
      this.#labels.get(code) ??
      code
        .replace(/^(Key|Digit|Arrow)/, "")
        .replace(/^Numpad/, "Keypad ")
        .replace(/^(.+)(Left|Right)$/, "$2 $1")
        .replace("Control", "Ctrl")
    );
  }
}
