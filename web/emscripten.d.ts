// What Emscripten gives bridge.js, and what its output gives the page.

declare const Module: {
  host: import("./page/host.js").Host;
  files: import("./page/files.js").Files;
  lentText?: number;
};
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAP32: Int32Array;
declare const HEAPF32: Float32Array;
declare const GL: {
  registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
  makeContextCurrent(handle: number): void;
  currentContext: { GLctx: WebGL2RenderingContext };
};
declare function addToLibrary(library: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare function dynCall(signature: string, pointer: number, values: number[]): number;
declare function _free(address: number): void;
// These two are bridge.js's own, which Emscripten makes global.
declare function lendText(text: string): number;
declare function copyBytes(address: number, size: number): ArrayBuffer;

interface FileNode {
  id: number;
  mode: number;
  usedBytes?: number;
  /** Folder.watch counts them. */
  writes?: number;
}

interface ProgramFiles {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  stat(path: string): { mode: number; ino: number; mtime: Date };
  utime(path: string, accessed: number, modified: number): void;
  lookupPath(path: string): { node: FileNode };
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  // Every change to a file or a folder goes through one of these.
  write(stream: { path: string; node: FileNode }, ...rest: unknown[]): number;
  mknod(...values: unknown[]): unknown;
  rename(...values: unknown[]): unknown;
  unlink(...values: unknown[]): unknown;
  rmdir(...values: unknown[]): unknown;
  doTruncate(...values: unknown[]): unknown;
}

interface Program {
  FS: ProgramFiles;
  files: import("./page/files.js").Files;
  callMain(words: string[]): number;
}

interface ProgramOptions {
  host: import("./page/host.js").Host;
  wasmBinary: Uint8Array;
  workers: number;
  print(line: string): void;
  printErr(line: string): void;
}

// index.html's check for a newer export. It never settles if the page is reloading for one.
declare const isNewestExport: Promise<void>;

// Only Chromium has it.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
