// Serves a folder on loopback: node serve.js FOLDER [--threads]

import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const types = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".wasm", "application/wasm"],
]);

/** Shared memory needs them. */
const isolation = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** @type {(folder: string, address: string) => Promise<string | null>} */
async function findFile(folder, address) {
  try {
    const path = normalize(decodeURIComponent(new URL(address, "http://host").pathname));
    const file = join(folder, path, path.endsWith("/") ? "index.html" : "");
    return (await stat(file)).isFile() ? file : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} folder
 * @param {{ threads?: boolean, port?: number }} [options] a port that is taken gives way to any other
 * @returns {Promise<{ server: import("node:http").Server, address: string }>}
 */
export async function serve(folder, { threads = false, port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const file = await findFile(folder, request.url ?? "/");
    if (!file) return response.writeHead(404).end("Not found");
    response.writeHead(200, {
      "Content-Type": types.get(extname(file)) ?? "application/octet-stream",
      "Cache-Control": "no-store",
      ...(threads ? isolation : {}),
    });
    return createReadStream(file)
      .on("error", () => response.destroy())
      .pipe(response);
  });
  server.once("error", () => server.listen(0, "127.0.0.1"));
  await new Promise((resolve) => server.listen(port, "127.0.0.1").once("listening", resolve));
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://127.0.0.1:${bound.port}/` };
}

if (import.meta.main) {
  const threads = process.argv.includes("--threads");
  const { address } = await serve(process.argv[2] ?? ".", { threads, port: 8060 });
  console.log(`Serving ${address} until Ctrl+C`);
}
