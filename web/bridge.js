// The functions that the engine's C++ calls, as an Emscripten library. They only carry values across
// to the page's objects. src/platform/web and src/media/web declare and describe them.

const bridge = {
  $lendText__deps: ["$stringToNewUTF8", "free"],
  /** @param {string} text */
  $lendText: (text) => {
    _free(Module.lentText ?? 0);
    Module.lentText = stringToNewUTF8(text);
    return Module.lentText;
  },
  /** A copy, since browsers take no views of shared memory. @type {typeof copyBytes} */
  $copyBytes: (address, size) => HEAPU8.slice(address, address + size).buffer,

  // The window

  /** @type {(width: number, height: number, scale: number) => boolean} */
  loam_open_window: (width, height, scale) => {
    const context = Module.host.display.open(width, height, scale);
    if (context) GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2 }));
    return context !== null;
  },
  /** @param {number} address */
  loam_poll_event: (address) => {
    const event = Module.host.events.take();
    if (!event) return false;
    const text = lendText(event.text);
    HEAP32.set([event.kind, event.index, event.slot, event.flags, 0, 0, text], address >> 2);
    HEAPF32.set([event.x, event.y], (address >> 2) + 4);
    return true;
  },
  loam_pixel_width: () => Module.host.display.canvas.width,
  loam_pixel_height: () => Module.host.display.canvas.height,
  loam_pixel_ratio: () => Module.host.display.ratio,
  /** @param {number} title */
  loam_set_title: (title) => {
    document.title = UTF8ToString(title);
  },
  /** @param {number} on */
  loam_set_fullscreen: (on) => Module.host.display.setFullscreen(Boolean(on)),
  loam_is_fullscreen: () => Module.host.display.fullscreen,
  loam_replace_context: () => Module.host.display.replaceContext(),

  // Keys and text

  /** @param {number} on */
  loam_set_text_input: (on) => Module.host.typing.setActive(Boolean(on)),
  /** @type {(x: number, y: number, height: number) => void} */
  loam_set_caret: (x, y, height) => Module.host.typing.setCaret(x, y, height),
  loam_clipboard: () => lendText(Module.host.typing.clipboard),
  /** @param {number} text */
  loam_set_clipboard: (text) => Module.host.typing.copy(UTF8ToString(text)),
  /** @param {number} code */
  loam_key_label: (code) => lendText(Module.host.keyboard.label(UTF8ToString(code))),

  // Files

  /** @param {number} extension */
  loam_choose_file: (extension) => Module.files.choose(UTF8ToString(extension)),
  /** @type {(address: number, needed: number) => void} */
  loam_fetch_file: (address, needed) =>
    Module.files.site.fetch(UTF8ToString(address), Boolean(needed)),
  /** @param {number} address */
  loam_fetched_path: (address) => lendText(Module.files.site.pathOf(UTF8ToString(address))),
  /** @param {number} ask */
  loam_ask_before_leaving: (ask) => {
    Module.host.hasUnsavedWork = Boolean(ask);
  },
  /** @type {(id: number, judge: number, data: number) => void} */
  loam_open_storage: (id, judge, data) =>
    Module.files.storage.open(UTF8ToString(id), (fromHere) =>
      Boolean(dynCall("iii", judge, [data, Number(fromHere)])),
    ),
  /** @type {(change: number, done: number, data: number) => void} */
  loam_commit: (change, done, data) =>
    Module.files.storage.commit({
      change: () => dynCall("vi", change, [data]),
      done: (problem) => Boolean(dynCall("iii", done, [data, lendText(problem)])),
    }),

  // The loop and the speakers

  /** @type {(frame: number, game: number) => void} */
  loam_start_loop: (frame, game) =>
    Module.host.startLoop((seconds) => dynCall("iid", frame, [game, seconds])),
  loam_open_audio: () => Module.host.speakers.open(),
  /** @type {(render: number, device: number) => void} */
  loam_play_audio: (render, device) => {
    /** @param {number} frames */
    const source = (frames) => {
      const first = dynCall("iii", render, [device, frames]) >> 2;
      return HEAPF32.subarray(first, first + 2 * frames);
    };
    Module.host.speakers.play(render ? source : null);
  },

  // Fonts

  /** @param {number} character */
  loam_character_traits: (character) => Module.host.traitsOf(character),
  /** @type {(key: number, bytes: number, size: number) => number} */
  loam_open_font: (key, bytes, size) =>
    Module.host.fonts.open(UTF8ToString(key), copyBytes(bytes, size)),
  /** @param {number} families */
  loam_system_font: (families) => Module.host.fonts.number(UTF8ToString(families)),
  /** @param {number} font */
  loam_font_ascent: (font) => Module.host.fonts.ascent(font),
  /** @param {number} font */
  loam_font_descent: (font) => Module.host.fonts.descent(font),
  /** @type {(font: number, text: number) => boolean} */
  loam_font_has: (font, text) => Module.host.fonts.has(font, UTF8ToString(text)),
  /** @type {(font: number, text: number) => number} */
  loam_text_width: (font, text) => Module.host.fonts.width(font, UTF8ToString(text)),
  /**
   * @type {(font: number, text: number, size: number, shift: number, spreadX: number,
   *   spreadY: number, area: number) => void}
   */
  loam_paint_glyph: (font, text, size, shift, spreadX, spreadY, area) => {
    const look = { size, shift, spreadX, spreadY };
    HEAP32.set(Module.host.fonts.paint(font, UTF8ToString(text), look), area >> 2);
  },
  /** @param {number} address */
  loam_read_coverage: (address) => HEAPU8.set(Module.host.fonts.readCoverage(), address),
  /** @type {(page: bigint, side: number, x: number, y: number, width: number, height: number) => void} */
  loam_keep_glyph: (page, side, x, y, width, height) =>
    Module.host.glyphPages.keep(page, side, { x, y, width, height }, Module.host.fonts.glyph),
  /** @type {(page: bigint, x: number, y: number, width: number, height: number) => boolean} */
  loam_upload_glyphs: (page, x, y, width, height) =>
    Module.host.glyphPages.upload(page, { x, y, width, height }, GL.currentContext.GLctx),
};

// The page's objects live on the main thread, so a call from any other is sent there.
for (const name of Object.keys(bridge).filter((key) => key.startsWith("loam_"))) {
  Object.assign(bridge, {
    [`${name}__proxy`]: "sync",
    [`${name}__deps`]: ["$GL", "$UTF8ToString", "$copyBytes", "$dynCall", "$lendText"],
  });
}
addToLibrary(bridge);
