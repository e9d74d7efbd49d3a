// The files that a game's options name, fetched from the page's own site.

import { download } from "./download.js";

/**
 * Whether it lies in the page's folder, and so can keep its path in the current one.
 * @param {string} address
 */
function isBelowPage(address) {
  return !/^\/|:|(^|\/)\.\.(\/|$)/.test(address);
}

export class SiteFiles {
  /** Settles when all have come or failed, and rejects if a needed one failed. @type {Promise<unknown>} */
  ready = Promise.resolve();
  #system;
  #onWritten;
  /** By address. @type {Map<string, string>} */
  #paths = new Map();
  /** By address. @type {Map<string, string>} */
  #problems = new Map();

  /**
   * @param {ProgramFiles} system
   * @param {(path: string) => void} onWritten
   */
  constructor(system, onWritten) {
    this.#system = system;
    this.#onWritten = onWritten;
  }

  /**
   * A file that is not `needed` may be none at all, or one that the game has or will write.
   * @type {(address: string, needed: boolean) => void}
   */
  fetch(address, needed) {
    const arrival = this.#bring(address).catch((error) => {
      if (needed) throw error;
      this.#problems.set(address, error.message);
    });
    this.ready = Promise.all([this.ready, arrival]);
  }

  /** @param {string} address */
  async #bring(address) {
    const bytes = await download(address);
    // A folder each, so that two files may have one name, and none can land among the player's.
    const path = isBelowPage(address)
      ? address
      : `/site/${this.#paths.size}/${address.slice(address.lastIndexOf("/") + 1)}`;
    const whole = path.startsWith("/") ? path : `/work/${path}`;
    try {
      this.#system.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      this.#system.writeFile(whole, bytes);
    } catch {
      throw new Error(`Could not load ${address}: it is a folder, and not a file.`);
    }
    this.#onWritten(whole);
    this.#paths.set(address, path);
  }

  /**
   * Where the game finds it. What did not come stays as it was given.
   * @param {string} address
   */
  pathOf(address) {
    return this.#paths.get(address) ?? address;
  }

  /**
   * Why a file is missing, if the game's message names one that did not come.
   * @param {string} message
   */
  causeOf(message) {
    return [...this.#problems].find(([address]) => message.includes(address))?.[1];
  }
}
