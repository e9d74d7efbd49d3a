/**
 * Fetches a file of this site. An error's message is for the player.
 * @param {string} name relative to the page
 * @param {(bytes: number) => void} [onBytes] hears of each piece that arrives
 */
export async function download(name, onBytes) {
  try {
    // Asking the server keeps a cached file from meeting a newer one.
    const response = await fetch(name, { mode: "same-origin", cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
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
