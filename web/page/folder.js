/** @typedef {{ contents: Uint8Array | null, modified: number }} Entry a folder has no contents */

/** A folder of the program's file system. Paths are relative to it. */
export class Folder {
  #system;
  #root;

  /**
   * @param {ProgramFiles} system
   * @param {string} root ends in a slash
   */
  constructor(system, root) {
    this.#system = system;
    this.#root = root;
    system.mkdirTree(root);
  }

  /**
   * Calls `changed` whenever anything in it may have.
   * @param {() => void} changed
   */
  watch(changed) {
    const system = this.#system;
    const { write } = system;
    system.write = (stream, ...rest) => {
      // Two writes can leave a file with one size and one time.
      stream.node.writes = (stream.node.writes ?? 0) + 1;
      if (stream.path.startsWith(this.#root)) changed();
      return write(stream, ...rest);
    };
    for (const name of /** @type {const} */ ([
      "mknod",
      "rename",
      "unlink",
      "rmdir",
      "doTruncate",
    ])) {
      const original = system[name];
      system[name] = (...values) => {
        changed();
        return original(...values);
      };
    }
  }

  /** Every path in it, each folder before its contents, with a mark that changes when it does. */
  scan() {
    /** @type {Map<string, string>} */
    const marks = new Map();
    /** @param {string} folder */
    const visit = (folder) => {
      for (const name of this.#system.readdir(this.#root + folder)) {
        if (name === "." || name === "..") continue;
        const path = folder + name;
        const { node } = this.#system.lookupPath(this.#root + path);
        if (this.#system.isFile(node.mode)) {
          marks.set(path, `${node.id} ${node.usedBytes} ${node.writes}`);
        } else if (this.#system.isDir(node.mode)) {
          marks.set(path, "folder");
          visit(`${path}/`);
        }
      }
    };
    visit("");
    return marks;
  }

  /**
   * @param {string} path
   * @returns {Entry | null}
   */
  read(path) {
    const whole = this.#root + path;
    if (!this.#system.analyzePath(whole).exists) return null;
    const { mode, mtime } = this.#system.stat(whole);
    const contents = this.#system.isDir(mode) ? null : this.#system.readFile(whole);
    return { contents, modified: mtime.getTime() };
  }

  /** @type {(path: string, entry: Entry) => void} */
  write(path, { contents, modified }) {
    const whole = this.#root + path;
    this.remove(path);
    this.#system.mkdirTree(contents ? whole.slice(0, whole.lastIndexOf("/")) : whole);
    if (contents) this.#system.writeFile(whole, contents);
    this.#system.utime(whole, modified, modified);
  }

  /**
   * A folder that holds anything stays.
   * @param {string} path
   */
  remove(path) {
    const whole = this.#root + path;
    if (!this.#system.analyzePath(whole).exists) return;
    if (!this.#system.isDir(this.#system.stat(whole).mode)) this.#system.unlink(whole);
    else if (this.#system.readdir(whole).length === 2) this.#system.rmdir(whole);
  }
}
