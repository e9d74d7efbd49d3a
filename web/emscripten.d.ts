// What Emscripten gives bridge.js, and what its output gives the page.

declare const Module: { host: import("./page/host.js").Host; lentText?: number };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAP32: Int32Array;
declare const HEAPF32: Float32Array;
declare const GL: {
  registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
  makeContextCurrent(handle: number): void;
};
declare function addToLibrary(library: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare function dynCall(signature: string, pointer: number, values: number[]): number;
declare function _free(address: number): void;
// These two are bridge.js's own, which Emscripten makes global.
declare function lendText(text: string): number;
declare function copyBytes(address: number, size: number): ArrayBuffer;

interface ProgramFiles {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  isDir(mode: number): boolean;
  stat(path: string): { mode: number; ino: number };
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  symlink(target: string, path: string): void;
  mount(type: object, options: { autoPersist: boolean }, path: string): void;
  unmount(path: string): void;
  syncfs(populate: boolean, done: (error: unknown) => void): void;
  filesystems: { IDBFS: object };
}

interface Program {
  FS: ProgramFiles;
  callMain(words: string[]): number;
}

interface ProgramOptions {
  host: import("./page/host.js").Host;
  wasmBinary: Uint8Array;
  workers: number;
  print(line: string): void;
  printErr(line: string): void;
}

// Only Chromium has it.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
