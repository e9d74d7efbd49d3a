// Judges a picture of `probe --lettering`. Rasterisers differ in single pixels, so it weighs the ink.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runOnDesktop, scratch } from "./support.js";

/** The variable font's bar, the gap after it, the words, and what is below all that. */
const parts = [
  [0, 0, 60, 100],
  [60, 0, 35, 100],
  [95, 0, 545, 100],
  [0, 100, 640, 300],
];

/** How many pixels' worth of white each part has. */
function weighInk(tab, png) {
  const weigh = async ([bytes, parts]) => {
    const pen = new OffscreenCanvas(640, 400).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
    const red = (sum, value, at) => sum + (at % 4 === 0 ? value / 255 : 0);
    return parts.map((part) => pen.getImageData(...part).data.reduce(red, 0));
  };
  return tab.page.evaluate(weigh, [[...png], parts]);
}

/** `tab` is any of Chromium's, to decode the pictures. */
export async function expectDesktopsLettering(tab, png) {
  runOnDesktop(
    "probe",
    "--headless",
    "--lettering",
    "--ticks=1",
    "--size=640x400",
    "--screenshot=a.png",
  );
  const expected = await weighInk(tab, readFileSync(join(scratch, "a.png")));
  const found = await weighInk(tab, png);
  assert.ok(Math.abs(expected[0] - 40 * 70) < 50, `the regular bar has ${expected[0]}`);
  assert.ok(expected[2] > 500);
  for (const [at, ink] of expected.entries()) {
    assert.ok(Math.abs(found[at] - ink) <= 0.1 * ink, `found ${found}, and expected ${expected}`);
  }
}
