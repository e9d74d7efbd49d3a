// The pages of the engine's glyph atlas. Their pixels go from canvas to texture without being read,
// since browsers that resist fingerprinting falsify what a script reads from a canvas.

/** @typedef {{ x: number, y: number, width: number, height: number }} Area */

/**
 * The option keeps it in memory, where it outlasts a reset of the GPU.
 * @param {number} side
 */
function createPen(side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

export class GlyphPages {
  /** By the id of their texture. @type {Map<bigint, CanvasRenderingContext2D>} */
  #pages = new Map();
  /** A browser may copy all of a canvas to upload a part, so the part is cut out first. */
  #cutting = createPen(1);

  /**
   * Clears the area, and puts the glyph into its middle.
   * @type {(id: bigint, side: number, area: Area, glyph: import("./fonts.js").Fonts["glyph"]) => void}
   */
  keep(id, side, area, { canvas, width, height }) {
    const page = this.#pages.get(id) ?? createPen(side);
    this.#pages.set(id, page);
    page.clearRect(area.x, area.y, area.width, area.height);
    const left = area.x + (area.width - width) / 2;
    const top = area.y + (area.height - height) / 2;
    page.drawImage(canvas, 0, 0, width, height, left, top, width, height);
  }

  /**
   * To the bound texture. False if there is no such page.
   * @type {(id: bigint, area: Area, gl: WebGL2RenderingContext) => boolean}
   */
  upload(id, { x, y, width, height }, gl) {
    const page = this.#pages.get(id);
    if (!page) return false;
    const part = Object.assign(this.#cutting.canvas, { width, height }); // This clears it too.
    this.#cutting.drawImage(page.canvas, -x, -y);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, part);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    return true;
  }
}
