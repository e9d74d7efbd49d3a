// What other browsers have or lack, played by Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expectDesktopsLettering } from "./lettering.js";
import { runOnDesktop, Tab } from "./support.js";

test("flat varyings come from the first vertex where that is faster, also after a lost context", async (t) => {
  const tab = await Tab.create(t);
  await tab.page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      if (name !== "WEBGL_provoking_vertex") return getExtension.call(this, name);
      return {
        FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
        provokingVertexWEBGL: (convention) => console.log(`provoking ${convention.toString(16)}`),
      };
    };
  });
  await tab.go("probe/");
  assert.equal(await tab.hear("provoking"), "provoking 8e4d");
  await tab.replaceContext();
  assert.equal(await tab.hear("provoking"), "provoking 8e4d");
});

test("effects and music sound in a browser that cannot decode Ogg", async (t) => {
  const tab = await Tab.create(t);
  await tab.page.addInitScript(() => {
    BaseAudioContext.prototype.decodeAudioData = () =>
      Promise.reject(new DOMException("Decoding failed", "EncodingError"));
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (Math.max(...this.buffer.getChannelData(0)) > 0.02) console.log("music");
      start.call(this, when);
    };
  });
  await tab.go("probe/?size=64x64");
  const effect = runOnDesktop("probe", "--headless", "--ticks=1").find((line) =>
    line.startsWith("sound"),
  );
  assert.equal(await tab.hear("sound"), effect);
  await tab.ask("x", "music");
});

test("text has the desktop's weight without a canvas being read, also after a lost context", async (t) => {
  const tab = await Tab.create(t);
  await tab.page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => {
      throw new Error("a canvas was read");
    };
  });
  await tab.go("probe/?lettering");
  await tab.frames(3);
  await expectDesktopsLettering(tab, await tab.page.screenshot());
  await tab.replaceContext();
  await expectDesktopsLettering(tab, await tab.page.screenshot());
});
