// The files of Atoms' sandbox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readStored } from "./stores.js";
import { Tab, until } from "./support.js";

/** Where the file row's widgets are, in a window of 640x400. */
const row = { name: 440, load: 489, save: 538, open: 595 };

async function click(tab, x, y = 374) {
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  await tab.frames(3);
  await tab.page.mouse.up();
  await tab.frames(3);
}

/** Returns the name and the size of the PNG that is offered. */
async function save(tab) {
  const offered = tab.page.waitForEvent("download", { timeout: 120_000 });
  await click(tab, row.save);
  const file = await offered;
  const png = readFileSync(await file.path());
  return `${file.suggestedFilename()} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

test("a chosen level is painted and saved, and loads after a reload", async (t) => {
  const tab = await Tab.open(t, "atoms/?sandbox");
  const air = await tab.page.evaluate(async () => {
    const { canvas } = new OffscreenCanvas(96, 64).getContext("2d");
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  const chooser = tab.page.waitForEvent("filechooser", { timeout: 120_000 });
  await click(tab, row.open);
  await (await chooser).setFiles({ name: "level.png", mimeType: "", buffer: Buffer.from(air) });
  await tab.frames(10);
  await click(tab, 350, 200);
  assert.equal(await tab.asksBeforeLeaving(), true);

  assert.equal(await save(tab), "level.png 96x64");
  await until("the level", () => readStored(tab, "Atoms", ".documents/level.png"));
  assert.equal(await tab.asksBeforeLeaving(), false);

  await tab.go("atoms/?sandbox");
  await click(tab, row.load);
  await click(tab, row.name);
  await tab.page.keyboard.press("Control+a");
  await tab.page.keyboard.type("again");
  assert.equal(await save(tab), "again.png 96x64");
});
