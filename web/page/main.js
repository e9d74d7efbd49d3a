// Loads the game, starts it with the query string for its flags, and says how it ended.

import { showEnding, showGame, showHelp, showProgress } from "./curtain.js";
import { download } from "./download.js";
import { element } from "./elements.js";
import { Files } from "./files.js";
import { Host } from "./host.js";

const query = new URLSearchParams(location.search);
const facts = document.body.dataset;
/** What the program last wrote to standard error: after a failure, the reason. */
let complaint = "";
/** What it has printed, if that is its help. */
let help = "";

/**
 * The last of a repeated flag wins, as it does for the program.
 * @param {string} name
 */
function flag(name) {
  return query.getAll(name).at(-1) ?? "";
}

function importGlue() {
  const name = `${facts.program}/game.js`;
  return import(new URL(name, location.href).href).catch(() => {
    throw new Error(`Could not load ${name}.`);
  });
}

/** @param {Host} host */
async function load(host) {
  const total = Number(facts.wasmBytes) + Number(facts.packBytes);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    showProgress(arrived / total);
  };
  /** @type {[Uint8Array, Uint8Array, { default: (options: ProgramOptions) => Promise<Program> }]} */
  const [wasmBinary, pack, glue] = await Promise.all([
    download(`${facts.program}/game.wasm`, count),
    download(`${facts.assets}/game.pack`, count),
    importGlue(),
  ]);

  /** @type {Files["site"] | undefined} */
  let site;
  const program = await glue.default({
    host,
    wasmBinary,
    workers: Math.min(Number(flag("threads")) || navigator.hardwareConcurrency, 256) - 1,
    print: (line) => {
      if (query.has("help")) help += `${line}\n`;
      console.log(line);
    },
    printErr: (line) => {
      const cause = site?.causeOf(line);
      const whole = cause ? `${line}. ${cause}` : line;
      if (!complaint.startsWith("panic") && !line.startsWith("Aborted(")) complaint = whole;
      console.warn(whole);
    },
  });
  const files = new Files(program.FS, host.events);
  program.files = files;
  site = files.site;
  files.addPack(pack);
  files.acceptDrops();
  addEventListener("beforeunload", (event) => {
    if (host.hasUnsavedWork || files.storage.pending) event.preventDefault();
  });
  return { program, files };
}

/** The query string's parts. */
function readQuery() {
  const [, width, height] = /^(\d+)x(\d+)$/i.exec(flag("size")) ?? [];
  if (width) Object.assign(element("canvas").style, { width: `${width}px`, height: `${height}px` });
  return [...query].map(([name, value]) => (value === "" ? name : `${name}=${value}`));
}

/** Returns the exit code. */
async function play() {
  if (facts.threads === "true" && !crossOriginIsolated) {
    throw new Error("This build uses threads, so its server must send the COOP and COEP headers.");
  }
  const host = new Host();
  const { program, files } = await load(host);
  await isNewestExport;

  let exitCode = 0;
  try {
    exitCode = program.callMain(readQuery());
  } catch (error) {
    // `run` leaves by a trap once it has handed over its loop; see hand_loop_to_page.
    if (!host.frame) throw error;
  }
  if (host.frame) {
    await Promise.all([host.fonts.ready, files.site.ready, files.storage.ready]);
    setInterval(() => files.offerNewFiles(), 500);
    showGame();
    exitCode = await host.run(host.frame);
  }
  files.offerNewFiles();
  await files.storage.finish();
  return exitCode;
}

try {
  const exitCode = await play();
  facts.exitCode = String(exitCode);
  if (exitCode === 0 && help) showHelp(help);
  else if (exitCode === 0) showEnding("ended", "Thanks for playing.");
  else showEnding("failed", complaint || `The game ended with the exit code ${exitCode}.`);
} catch (error) {
  console.error(error);
  const reason = complaint.startsWith("panic")
    ? complaint
    : error instanceof Error && error.message;
  showEnding("failed", reason || "The game has stopped; the browser's console says why.");
}
