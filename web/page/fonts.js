// Measures and rasterises text on a canvas of its own. The engine knows fonts by number.

/** Text is measured at this size, where rounding to pixels does not matter. */
const em = 1000;

/** @typedef {{ size: number, shift: number, spreadX: number, spreadY: number }} Look */

export class Fonts {
  /** The glyph that was painted last: white, in the top left corner of a canvas. */
  glyph = { canvas: document.createElement("canvas"), width: 0, height: 0 };
  /** Settles when all that was opened so far can be used. @type {Promise<unknown>} */
  ready = Promise.resolve();
  /** @type {string[]} */
  #families = [];
  /** @type {Map<string, FontFace>} */
  #faces = new Map();
  #pen = /** @type {CanvasRenderingContext2D} */ (
    this.glyph.canvas.getContext("2d", { willReadFrequently: true })
  );

  /** @type {(key: string, bytes: ArrayBuffer) => number} */
  open(key, bytes) {
    const face = this.#faces.get(key) ?? new FontFace(`loam-${key}`, bytes);
    if (!this.#faces.has(key)) {
      this.#faces.set(key, face);
      document.fonts.add(face);
      this.ready = Promise.allSettled([this.ready, face.loaded]);
    }
    return face.status === "error" ? -1 : this.number(face.family);
  }

  /** @param {string} families as CSS lists them */
  number(families) {
    if (!this.#families.includes(families)) this.#families.push(families);
    return this.#families.indexOf(families);
  }

  /** @type {(font: number, text: string, size?: number, fallback?: string) => TextMetrics} */
  #measure(font, text, size = em, fallback = "sans-serif") {
    this.#pen.font = `${size}px ${this.#families[font]}, ${fallback}`;
    this.#pen.textRendering = "geometricPrecision";
    return this.#pen.measureText(text);
  }

  /** @param {number} font */
  ascent(font) {
    return this.#measure(font, " ").fontBoundingBoxAscent / em;
  }

  /** @param {number} font */
  descent(font) {
    return this.#measure(font, " ").fontBoundingBoxDescent / em;
  }

  /** @type {(font: number, text: string) => number} */
  width(font, text) {
    return this.#measure(font, text).width / em;
  }

  /**
   * What a font lacks comes from the one listed after it, and then measures just as that does.
   * @type {(font: number, text: string) => boolean}
   */
  has(font, text) {
    /** @param {TextMetrics} box */
    const shape = (box) =>
      `${box.width} ${box.actualBoundingBoxRight} ${box.actualBoundingBoxAscent}`;
    return ["serif", "monospace"].some(
      (other) =>
        shape(this.#measure(font, text, em, other)) !==
        shape(this.#measure(this.number(other), text)),
    );
  }

  /**
   * Paints `glyph`, and returns its x, y, width and height from the origin on the baseline.
   * @type {(font: number, text: string, look: Look) => number[]}
   */
  paint(font, text, { size, shift, spreadX, spreadY }) {
    const box = this.#measure(font, text, size);
    const left = Math.floor(shift - box.actualBoundingBoxLeft - spreadX) - 1;
    const top = Math.floor(-box.actualBoundingBoxAscent - spreadY) - 1;
    const width = Math.ceil(shift + box.actualBoundingBoxRight + spreadX) + 1 - left;
    const height = Math.ceil(box.actualBoundingBoxDescent + spreadY) + 1 - top;
    Object.assign(this.glyph, { width: 0, height: 0 });
    if (text.trim() === "" || Math.min(width, height) < 1) return [0, 0, 0, 0];

    const pen = this.#pen;
    if (pen.canvas.width < width || pen.canvas.height < height) {
      Object.assign(pen.canvas, { width: width + 64, height: height + 64 });
      this.#measure(font, text, size); // Resizing forgets the font.
    }
    pen.clearRect(0, 0, width, height);
    // A stroke spreads equally all round, and two copies side by side spread it further across.
    const around = Math.min(spreadX, spreadY);
    const across = spreadX - around;
    Object.assign(pen, {
      globalCompositeOperation: "source-over",
      // Browsers thicken light text and thin dark text.
      fillStyle: "#888",
      strokeStyle: "#888",
      lineJoin: "round",
      lineWidth: 2 * around,
    });
    for (const nudge of across > 0 ? [-across, across] : [0]) {
      pen.fillText(text, shift + nudge - left, -top);
      if (around > 0) pen.strokeText(text, shift + nudge - left, -top);
    }

    Object.assign(pen, { globalCompositeOperation: "source-atop", fillStyle: "#fff" });
    pen.fillRect(0, 0, width, height);
    Object.assign(this.glyph, { width, height });
    return [left, top, width, height];
  }

  /** Of `glyph`, row by row. A browser that resists fingerprinting falsifies it. */
  readCoverage() {
    const { width, height } = this.glyph;
    if (width === 0) return [];
    const { data } = this.#pen.getImageData(0, 0, width, height);
    return data.filter((_, at) => at % 4 === 3);
  }
}
