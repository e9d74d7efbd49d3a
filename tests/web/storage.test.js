// The user's folder in a browser: what is stored, when that is said, and what is taken over.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { holdStorage, readStored, serveAt, storeAsRelease } from "./stores.js";
import { plainSite, Tab, until } from "./support.js";

const id = "<i>Probe</i>";
const probe = "probe/?size=32x32";

async function order(tab, commands) {
  await tab.drop("commands.do", commands);
  await tab.hear("dropped");
}

async function files(tab) {
  await order(tab, "files");
  return (await tab.hear("files:")).slice("files: ".length);
}

/** Waits until the tab sees those files, and no others. */
async function sees(tab, expected) {
  let seen;
  await until(expected, async () => {
    seen = await files(tab);
    return seen === expected;
  }).catch(() => assert.equal(seen, expected));
}

/** Runs the commands and ends the game, which waits for its writes. */
async function finish(tab, commands) {
  await order(tab, `${commands}; quit`);
  assert.equal(await tab.ending(), "Thanks for playing.");
}

test("a game's own files last, however they are written, and so does a removal", async (t) => {
  const tab = await Tab.open(t, probe);
  await finish(tab, "keep a.txt one; keep b.txt two; stream c.txt old");
  await tab.go(probe);
  await order(tab, "stream c.txt mid");
  await finish(tab, "forget a.txt; stream c.txt new");
  // Game::user_folder names a folder that would go with the page.
  await tab.go(`${probe}&folder=data`);
  assert.equal(await files(tab), "b.txt=two c.txt=new");
});

test("saved is said only once it is stored, and until then the page asks", async (t) => {
  const tab = await Tab.open(t, probe);
  await tab.page.keyboard.press("x");
  const release = await holdStorage(tab, id);
  await order(tab, "save typed; request clicked");
  await tab.frames(20);
  assert.deepEqual(
    tab.lines.filter((line) => /^(saved|slot)/.test(line)),
    [],
  );
  assert.equal(await tab.asksBeforeLeaving(), true);

  await release();
  await tab.hear("saved /user/saves/typed.save");
  await tab.hear("slot clicked: done");
  assert.equal(await tab.asksBeforeLeaving(), false);
  await tab.go(probe);
  assert.equal(await files(tab), "saves/clicked.save saves/typed.save");
});

test("a full storage is reported, and a file that does not fit holds up no other", async (t) => {
  const tab = await Tab.create(t);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const origin = plainSite.address.slice(0, -1);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await tab.go(probe);

  await order(tab, "fill large 2000000");
  assert.match(await tab.page.innerText("aside"), /not saved: the browser's storage is full/);
  await tab.page.click("aside button");
  assert.equal(await tab.asksBeforeLeaving(), true);
  await order(tab, "request small");
  assert.equal(await tab.hear("slot"), "slot small: done");

  await order(tab, "fill large 3000000; save quick");
  assert.match(await tab.hear("error: save"), /quick.save was not saved: .* is full/);
  assert.equal(await readStored(tab, id, "saves/quick.save"), null);
  // Making room lets the rest in.
  await order(tab, "forget large");
  await until("the slot", () => readStored(tab, id, "saves/quick.save"));
});

test("where storage is blocked a save says so, and serves until the page closes", async (t) => {
  const tab = await Tab.create(t);
  await tab.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await tab.go(probe);
  await order(tab, "request mine");
  assert.match(await tab.hear("slot"), /does not let this page store anything/);
  assert.equal(await files(tab), "saves/mine.save");
  await finish(tab, "save last");
  assert.match(await tab.page.innerText("aside"), /not saved: the browser does not let/);
});

test("two tabs see each other's files, and neither erases any", async (t) => {
  const first = await Tab.open(t, probe);
  const second = await first.neighbour();
  await second.go(probe);
  const release = await holdStorage(first, id);
  await order(first, "save one; keep a.txt first; volumes 0.25 -1");
  await order(second, "save two; keep b.txt second; volumes -1 0.5");
  await release();
  const all = "a.txt=first b.txt=second saves/one.save saves/two.save settings.json";
  for (const tab of [first, second]) await sees(tab, all);

  await finish(second, "forget a.txt; keep b.txt again");
  await sees(first, "b.txt=again saves/one.save saves/two.save settings.json");
  await finish(first, "echo");
  const { music, effects } = JSON.parse(await readStored(first, id, "settings.json"));
  assert.deepEqual([music, effects], [0.25, 0.5]);
});

test("files follow the game's id, and not its address", async (t) => {
  const tab = await Tab.open(t, probe);
  await finish(tab, "keep a.txt mine");
  await serveAt(tab, "html/2/", "probe");
  await tab.go("html/2/?size=32x32");
  assert.equal(await files(tab), "a.txt=mine");
  await tab.go(`${probe}&id=another`);
  assert.equal(await files(tab), "");
});

test("what the release stored is taken over whole, once, and under newer files", async (t) => {
  const tab = await Tab.open(t, probe);
  await finish(tab, "keep both.txt newer");
  await storeAsRelease(tab, "/probe/", 1000, {
    "both.txt": "older",
    "notes/ä b.txt": "Grüße",
    "gone.txt": "soon",
  });
  await tab.go(probe);
  const kept = "both.txt=newer both.txt.old=older";
  assert.equal(await files(tab), `${kept} gone.txt=soon notes/ä b.txt=Grüße`);
  await finish(tab, "forget gone.txt");

  // A tab of the release was still open.
  await storeAsRelease(tab, "/probe/", 2000, { "late.txt": "too" });
  await tab.go(probe);
  assert.equal(await files(tab), `${kept} late.txt=too notes/ä b.txt=Grüße`);
});

test("earlier uploads are known by their slots or their address, and no other game's", async (t) => {
  const tab = await Tab.open(t, `${probe}&id=maker`);
  const saves = [];
  for (const ticks of [5, 9]) {
    const offered = tab.page.waitForEvent("download");
    await tab.go(`probe/?headless&id=maker&ticks=${ticks}&save=made.save`);
    saves.push(readFileSync(await (await offered).path()));
  }
  const foreign = readFileSync(join(import.meta.dirname, "../release/fixtures/1/colony.save"));
  await storeAsRelease(tab, "/html/1/", 2000, { "a.txt": "slot", "saves/quick.save": saves[1] });
  await storeAsRelease(tab, "/html/2/", 1000, { "saves/quick.save": saves[0] });
  await storeAsRelease(tab, "/html/7-1/", 1000, { "b.txt": "build" });
  await storeAsRelease(tab, "/html/7-2/", 1000, { "c.txt": "theirs", "saves/c.save": foreign });
  await storeAsRelease(tab, "/html/70-1/", 1000, { "d.txt": "unknown" });

  await serveAt(tab, "html/7-2/", "probe");
  await tab.go("html/7-2/?size=32x32&exec=saves");
  assert.equal(await tab.hear("quick:"), "quick: scene 'sprites', tick 9");
  assert.equal(await tab.hear("quick-old:"), "quick-old: scene 'sprites', tick 5");
  assert.equal(await files(tab), "a.txt=slot b.txt=build saves/quick-old.save saves/quick.save");
});

test("any game that has been played asks before the page is left", async (t) => {
  const tab = await Tab.open(t, "hello/?size=32x32");
  await tab.page.keyboard.press("x");
  assert.equal(await tab.asksBeforeLeaving(), false);
  await tab.go("hello/?size=32x32");
  await tab.page.keyboard.press("ArrowRight");
  await tab.frames(5);
  assert.equal(await tab.asksBeforeLeaving(), true);
});

test("without a gesture, the file chooser waits behind a button", async (t) => {
  const tab = await Tab.create(t);
  const chooser = tab.page.waitForEvent("filechooser", { timeout: 120_000 });
  // Asking the page anything would count as a gesture.
  await tab.page.goto(`${plainSite.address}${probe}&exec=choose;echo asked`);
  await tab.hear("asked");
  await tab.page.click("aside >> text=Choose a file");
  assert.equal(await (await chooser).element().getAttribute("accept"), ".txt");
  await (await chooser).setFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from("chosen") });
  await tab.hear("dropped chosen");
});
