// The program's file system:
//
//   /program   the pack
//   /user      settings and saves, kept in IndexedDB; what the game writes to its .documents is also
//              offered as a download
//   /earlier   for a moment, what an earlier page stored
//   /dropped   what the player has chosen, or dropped on the page
//   /site      files that options name outside the page's folder; the others go to /work
//   /work      the current folder; what the game writes there is offered as a download

import { Kind } from "./events.js";
import { showNotice } from "./notice.js";
import { SiteFiles } from "./site_files.js";
import { UserStorage } from "./storage.js";

export class Files {
  #system;
  #events;
  #chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  /** The inode of each file in /work that needs no offering. A rewritten file has a new one. */
  #seen = new Set();

  /**
   * @param {ProgramFiles} system
   * @param {import("./events.js").Events} events
   */
  constructor(system, events) {
    this.#system = system;
    this.#events = events;
    this.storage = new UserStorage(system, (path) => {
      if (path.startsWith(".documents/")) this.#offer(`/user/${path}`);
    });
    this.site = new SiteFiles(system, (path) => this.#seen.add(system.stat(path).ino));
    this.#chooser.addEventListener("change", () => this.#receive(this.#chooser.files));
    document.body.append(this.#chooser);
    for (const folder of ["/program", "/dropped", "/work"]) system.mkdirTree(folder);
    system.chdir("/work");
  }

  /** @param {Uint8Array} bytes */
  addPack(bytes) {
    this.#system.writeFile("/program/game.pack", bytes, { canOwn: true });
  }

  acceptDrops() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#receive(event.dataTransfer?.files);
    });
  }

  /** @param {string} extension */
  choose(extension) {
    // With its old value, choosing the same file again would be no change.
    Object.assign(this.#chooser, { accept: extension, value: "" });
    try {
      this.#chooser.showPicker();
    } catch {
      // The gesture is too long ago, or came from a pad.
      const offer = { text: "Choose a file", accept: () => this.#chooser.click() };
      showNotice("The game would like to open a file.", "Cancel", offer);
    }
  }

  /** @param {FileList | null | undefined} files */
  async #receive(files) {
    for (const file of [...(files ?? [])]) {
      const path = `/dropped/${file.name}`;
      try {
        this.#system.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      } catch {
        // A folder, say. The game reports that it cannot read it.
      }
      this.#events.add(Kind.file, { text: path });
    }
  }

  offerNewFiles() {
    for (const name of this.#system.readdir("/work")) {
      const { ino } = this.#system.stat(`/work/${name}`);
      if (!this.#seen.has(ino)) this.#offer(`/work/${name}`);
      this.#seen.add(ino);
    }
  }

  /**
   * As a download, if it is a file.
   * @param {string} path
   */
  #offer(path) {
    const system = this.#system;
    if (!system.analyzePath(path).exists || !system.isFile(system.stat(path).mode)) return;
    const href = URL.createObjectURL(new Blob([system.readFile(path)]));
    const name = path.slice(path.lastIndexOf("/") + 1);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
