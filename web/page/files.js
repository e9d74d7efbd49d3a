// The program's file system:
//
//   /program   the pack
//   /user      settings and saves, kept in IndexedDB
//   /dropped   what the player has dropped on the page
//   /work      the current folder; what the game writes there is offered as a download

import { download } from "./download.js";
import { Kind } from "./events.js";

export class Files {
  #system;
  /** The inode of each file in /work that needs no offering. A rewritten file has a new one. */
  #seen = new Set();

  /** @param {ProgramFiles} system */
  constructor(system) {
    this.#system = system;
    for (const folder of ["/program", "/dropped", "/work"]) system.mkdirTree(folder);
    system.chdir("/work");
  }

  /** @param {Uint8Array} bytes */
  addPack(bytes) {
    this.#system.writeFile("/program/game.pack", bytes, { canOwn: true });
  }

  async openUserFolder() {
    // IndexedDB names a store after its folder, and one site may host several games.
    const folder = `/stores/${encodeURIComponent(new URL(".", location.href).pathname)}`;
    const system = this.#system;
    system.mkdirTree(folder);
    system.symlink(folder, "/user");
    system.mount(system.filesystems.IDBFS, { autoPersist: true }, folder);
    try {
      await new Promise((resolve, reject) => {
        system.syncfs(true, (error) => (error ? reject(error) : resolve(null)));
      });
    } catch (error) {
      system.unmount(folder);
      console.warn(`this page may not store anything, so nothing will be remembered: ${error}`);
    }
  }

  /**
   * Brings a file of the site to the current folder, and returns its name there.
   * @param {string} address
   */
  async fetch(address) {
    const name = address.slice(address.lastIndexOf("/") + 1);
    this.#system.writeFile(name, await download(address));
    this.#seen.add(this.#system.stat(name).ino);
    return name;
  }

  /** @param {import("./events.js").Events} events */
  acceptDrops(events) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
      event.preventDefault();
      for (const file of [...(event.dataTransfer?.files ?? [])]) {
        const path = `/dropped/${file.name}`;
        try {
          this.#system.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
        } catch {
          // A folder, say. The game reports that it cannot read it.
        }
        events.add(Kind.file, { text: path });
      }
    });
  }

  offerNewFiles() {
    for (const name of this.#system.readdir("/work")) {
      const { mode, ino } = this.#system.stat(`/work/${name}`);
      if (this.#system.isDir(mode) || this.#seen.has(ino)) continue;
      this.#seen.add(ino);
      const href = URL.createObjectURL(new Blob([this.#system.readFile(`/work/${name}`)]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
  }
}
