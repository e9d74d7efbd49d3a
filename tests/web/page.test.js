// The page around a game, and the devices that it passes on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isolatedSite, plainSite, Tab, until } from "./support.js";

test("keys, the mouse and the wheel arrive, and do not scroll a page around a frame", async (t) => {
  const tab = await Tab.create(t);
  // Another origin, as when a site embeds the game.
  await tab.page.goto(`${plainSite.address}no-such-page`);
  await tab.page.setContent(`<body style="margin:0;height:9000px">
    <iframe src="${isolatedSite.address}probe/" width="400" height="300" style="border:0"></iframe>`);
  await tab.hear("font");
  await tab.page.mouse.click(30, 40, { button: "right" });
  await tab.hear("mouse.right true 30,40 mouse");
  await tab.page.mouse.wheel(0, 200);
  await tab.hear("wheel -2");
  await tab.ask("Shift+KeyW", "key.w true true");
  await tab.ask("Space", "key.space false");
  await tab.ask("ArrowDown", "key.down true");
  await tab.frames(20);
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

test("a finger, a gamepad and another keyboard layout", async (t) => {
  const tab = await Tab.open(t, "probe/", { hasTouch: true });
  await tab.page.touchscreen.tap(50, 60);
  await tab.hear("mouse.left true 50,60 touch");
  await tab.hear("mouse.left false");

  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === 9, value: 0 }));
    const id = "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)";
    navigator.getGamepads = () => [null, { id, connected: true, buttons, axes: [0, -1, 0, 0] }];
  });
  for (const line of ["plugged 1 true", "south is Cross", "pad.start true", "axis 1 -1"])
    await tab.hear(line);
  await tab.page.evaluate(() => {
    navigator.getGamepads = () => [];
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" }));
  });
  await tab.hear("plugged 1 false");
  assert.equal(await tab.ask("F8", "label"), "label Z");
});

test("text, an input method and the clipboard", async (t) => {
  const tab = await Tab.open(t, "probe/", { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.ask("F2", "key.f2 false");
  await tab.ask("a", "typed a");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Input.imeSetComposition", {
    text: "ni",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await tab.hear("composed ni");
  await devtools.send("Input.insertText", { text: "你" });
  assert.equal(await tab.hear("typed"), "typed 你");

  await tab.page.evaluate(() => navigator.clipboard.writeText("from elsewhere"));
  await tab.page.keyboard.press("Control+v");
  assert.equal(await tab.ask("F7", "clipboard"), "clipboard from elsewhere");
});

test("Enter is a key and never text, also from a phone's keyboard", async (t) => {
  const tab = await Tab.open(t, "probe/");
  await tab.ask("F2", "key.f2 false");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const press of [{ code: "" }, { code: "Enter", modifiers: 1 }]) {
    const enter = { key: "Enter", windowsVirtualKeyCode: 13, ...press };
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...enter });
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", ...enter });
    assert.equal(await tab.ask("a", "typed"), "typed a");
  }
});

test("the canvas follows the page's size, its pixel ratio and full screen", async (t) => {
  const tab = await Tab.open(t, "probe/", { deviceScaleFactor: 2 });
  assert.equal(await tab.ask("F1", "window"), "window 1280x800 2 false");
  await tab.page.setViewportSize({ width: 300, height: 200 });
  assert.equal(await tab.ask("F1", "window"), "window 600x400 2 false");
  await tab.page.keyboard.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  assert.match(await tab.ask("F1", "window"), /true$/);

  await tab.go("probe/?size=9x9&size=100x50");
  assert.match(await tab.ask("F1", "window"), /^window 200x100 2/);
});

test("sound starts with the first gesture, in buffers that join without a gap", async (t) => {
  const tab = await Tab.create(t);
  await tab.page.addInitScript(() => {
    window.queued = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      const { length, sampleRate } = this.buffer;
      const peak = Math.max(...this.buffer.getChannelData(0));
      window.queued.push({ first: Math.round(when * sampleRate), length, peak });
      console.log("queued");
      start.call(this, when);
    };
  });
  // Asking the page anything would count as a gesture.
  await tab.page.goto(`${plainSite.address}probe/?size=64x64`);
  await tab.hear("font");
  await new Promise((wake) => setTimeout(wake, 500));
  assert.ok(!tab.lines.includes("queued"));

  await tab.page.keyboard.press("x");
  await tab.page.waitForFunction(() => window.queued.filter(({ peak }) => peak > 0.02).length > 20);
  const queued = await tab.page.evaluate(() => window.queued);
  const gaps = queued.slice(1).map(({ first }, at) => first - queued[at].first - queued[at].length);
  assert.equal(Math.min(...gaps), 0);
});

test("a hidden tab does not make up for lost time", async (t) => {
  const tab = await Tab.create(t);
  // Frames come only when the test says so, as none do in a hidden tab.
  await tab.page.addInitScript(() => {
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.showFrame = (time) => waiting.shift()?.(time) ?? waiting.length;
  });
  await tab.page.goto(`${plainSite.address}probe/?size=64x64`);
  await until("the start", () => tab.page.evaluate(() => document.body.dataset.state));
  const ticksAfter = async (time) => {
    await tab.page.evaluate((now) => window.showFrame(now), time);
    await tab.page.keyboard.press("F6");
    await tab.page.evaluate((now) => window.showFrame(now), time);
    return tab.hear("ticks");
  };
  assert.equal(await ticksAfter(0), "ticks 0");
  assert.equal(await ticksAfter(51), "ticks 3");
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await ticksAfter(60_000), "ticks 3");
});

test("a dropped file can be read, and a written one is offered", async (t) => {
  const tab = await Tab.open(t, "probe/");
  await tab.drop("ä b.txt", "Привет");
  await tab.hear("dropped Привет");
  const offered = tab.page.waitForEvent("download");
  await tab.ask("F3", "wrote true");
  const file = await offered;
  assert.equal(file.suggestedFilename(), "note.txt");
  assert.equal(readFileSync(await file.path(), "utf8"), "Grüße");
});

test("the page shows its title as text, and its progress, while it loads", async (t) => {
  const tab = await Tab.create(t);
  const { promise: released, resolve: release } = Promise.withResolvers();
  await tab.page.route("**/game.pack", (route) => released.then(() => route.continue()));
  await tab.page.goto(`${plainSite.address}probe/?utm_source=friend`, { waitUntil: "commit" });
  await tab.page.waitForFunction(() => document.querySelector("progress")?.value > 0.3);
  assert.equal(await tab.page.title(), '</title><b>Probe</b> & "co"');
  assert.equal(await tab.page.textContent("h1"), await tab.page.title());

  release();
  await tab.hear("warning: the game has no option 'utm_source'");
  await tab.hear("font");
  assert.equal(await tab.page.title(), "<i>Probe</i>");
});

test("whatever stops a game is said on the page", async (t) => {
  const tab = await Tab.open(t, "probe/?ticks=many");
  assert.match(await tab.ending(), /--ticks.*many/);
  await tab.go("probe/?replay=nowhere.replay");
  assert.match(await tab.ending(), /Could not load nowhere.replay: .*404/);
  await tab.go("probe/");
  const report = tab.page.waitForEvent("download");
  await tab.page.keyboard.press("F9");
  assert.equal(await tab.ending(), "panic: on request");
  assert.equal((await report).suggestedFilename(), "crash.replay");

  for (const [file, answer, message] of [
    ["game.wasm", { status: 404 }, /Could not load .*game.wasm/],
    ["game.js", { status: 404 }, /Could not load .*game.js/],
    ["game.pack", { body: "<html>Sign in to use this network</html>" }, /game.pack: not a pack/],
  ]) {
    await tab.page.route(`**/${file}`, (route) => route.fulfill(answer), { times: 1 });
    await tab.go("hello/");
    assert.match(await tab.ending(), message);
  }

  await tab.page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  await tab.go("hello/");
  assert.match(await tab.ending(), /needs WebGL2/);
});

test("help is shown on the page, and a flag can be switched off", async (t) => {
  const tab = await Tab.open(t, "hello/?help");
  await tab.ending();
  assert.match(await tab.page.innerText("main"), /--seed/);

  await tab.go("hello/?headless=false&ticks=5&size=64x64");
  assert.equal(await tab.ending(), "Thanks for playing.");
});

test("a game runs where nothing may be stored", async (t) => {
  const tab = await Tab.create(t);
  await tab.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await tab.go("hello/?ticks=3");
  assert.equal(await tab.ending(), "Thanks for playing.");
  await tab.hear("this page may not store anything");
});
