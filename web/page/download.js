/**
 * Fetches a file of this site. An error's message is for the player.
 * @param {string} name relative to the page
 * @param {(bytes: number) => void} [onBytes] hears of each piece that arrives
 */
export async function download(name, onBytes) {
  try {
    if (new URL(name, location.href).origin !== location.origin) {
      throw new Error("a game loads files only from its own site");
    }
    // The mode holds for redirects too. Asking the server keeps a changed level from being missed.
    const response = await fetch(name, { mode: "same-origin", cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    if (response.headers.get("Content-Type")?.startsWith("text/html") && !/\.html?$/.test(name)) {
      // As many hosts do for any file that they lack.
      throw new Error("the server answered with a web page");
    }
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      onBytes?.(piece.value.length);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  } catch (error) {
    throw new Error(`Could not load ${name}: ${error instanceof Error ? error.message : error}.`);
  }
}
