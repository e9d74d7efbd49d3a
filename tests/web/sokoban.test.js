// Sokoban, as a player meets it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { holdStorage, readStored, serveAt, storeAsRelease } from "./stores.js";
import { build, Tab, until } from "./support.js";

const twoRooms = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n";
const small = { viewport: { width: 420, height: 300 } };

/** What is stored under that file's name, once something is. */
function stored(tab, file) {
  return until(file, () => readStored(tab, "Sokoban", file));
}

async function storedScores(tab) {
  return Object.values(JSON.parse(await stored(tab, "scores.json")).best).map(({ moves }) => moves);
}

/** Opens the first level of that text. */
async function play(tab, levels) {
  await tab.go("sokoban/");
  await tab.drop("levels.xsb", levels);
  await settle(tab);
  await press(tab, "Enter");
  await settle(tab);
}

async function press(tab, ...keys) {
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await tab.frames(2);
  }
}

/** Waits out a transition, however slowly frames come. */
const settle = (tab) => tab.frames(45);

test("a dropped level is solved with keys, and is still solved after a reload", async (t) => {
  const tab = await Tab.create(t, small);
  const playDropped = async () => {
    await play(tab, twoRooms);
    await press(tab, "ArrowRight");
  };

  await playDropped();
  assert.deepEqual(await storedScores(tab), [1]);

  // The picker now starts at the second level, which takes two pushes.
  await playDropped();
  await press(tab, "KeyD");
  await until("both scores", async () => (await storedScores(tab)).length === 2);
  assert.deepEqual((await storedScores(tab)).sort(), [1, 2]);
});

test("it ships without the console, which would take the keys after its own", async (t) => {
  const tab = await Tab.create(t, small);
  await play(tab, twoRooms);
  await press(tab, "Backquote", "KeyD");
  assert.deepEqual(await storedScores(tab), [1]);
});

test("a setting is kept", async (t) => {
  const tab = await Tab.create(t, small);
  for (const volume of [0.95, 0.9]) {
    await tab.go("sokoban/?menu=settings");
    await settle(tab);
    await press(tab, "ArrowLeft");
    await until(
      volume,
      async () => Math.abs(JSON.parse(await stored(tab, "settings.json")).volume - volume) < 0.01,
    );
  }
});

test("a slot is kept, and no link replaces it", async (t) => {
  const tab = await Tab.create(t, small);
  await tab.go("sokoban/?exec=step 77;save mine");
  await stored(tab, "saves/mine.save");
  await tab.go("sokoban/?exec=step 5;save mine");
  assert.match(await tab.ending(), /a link may not replace it/);
  await tab.go("sokoban/?exec=load mine");
  assert.equal(await tab.hear("tick"), "tick 77");
});

test("two tabs that win at the same moment keep both scores", async (t) => {
  const first = await Tab.create(t, small);
  await play(first, "#####\n#@$.#\n#####");
  const second = await first.neighbour();
  await play(second, "######\n#@$ .#\n######");

  // So neither can hear of the other's win before it has its own.
  const release = await holdStorage(first, "Sokoban");
  await press(second, "ArrowRight", "KeyD");
  await settle(second);
  await first.page.bringToFront();
  await press(first, "ArrowRight");
  await settle(first);
  await release();
  await until("both scores", async () => (await storedScores(first)).length === 2);
  assert.deepEqual((await storedScores(first)).sort(), [1, 2]);
});

test("the page asks before it leaves a level in progress, and not after the win", async (t) => {
  const tab = await Tab.create(t, small);
  await play(tab, "######\n#@$ .#\n######");
  await press(tab, "ArrowRight");
  assert.equal(await tab.asksBeforeLeaving(), true);
  await press(tab, "KeyD");
  await stored(tab, "scores.json");
  assert.equal(await tab.asksBeforeLeaving(), false);
});

test("a score that cannot be stored is reported", async (t) => {
  const tab = await Tab.create(t, small);
  await play(tab, twoRooms);
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press(tab, "ArrowRight");
  await tab.hear("warning: This score was not saved: the browser's storage is full");
});

test("a finger opens a level file through the chooser", async (t) => {
  const tab = await Tab.create(t, { viewport: { width: 420, height: 600 }, hasTouch: true });
  await tab.go("sokoban/?menu=levels");
  await settle(tab);
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.page.touchscreen.tap(90, 565);
  await (await chooser).setFiles({ name: "a.xsb", mimeType: "", buffer: Buffer.from(twoRooms) });
  await settle(tab);
  await press(tab, "Enter");
  await settle(tab);
  await press(tab, "ArrowRight");
  assert.deepEqual(await storedScores(tab), [1]);
});

test("the scores and slots of the release's earlier uploads add up in a new one", async (t) => {
  const tab = await Tab.create(t, small);
  const scores = (key, moves) =>
    JSON.stringify({ version: 1, best: { [key]: { moves, pushes: 1 } } });
  const save = (game) =>
    readFileSync(join(import.meta.dirname, `../release/fixtures/1/${game}.save`));
  // The first is known by its score for the game's first level, and the second by its slot.
  await storeAsRelease(tab, "/html/1/", 1000, { "scores.json": scores("f31788c879613f55", 41) });
  await storeAsRelease(tab, "/html/2/", 2000, {
    "scores.json": scores("0123456789abcdef", 42),
    "saves/mine.save": save("sokoban"),
  });
  await storeAsRelease(tab, "/html/3/", 3000, {
    "scores.json": scores("fedcba9876543210", 43),
    "saves/theirs.save": save("colony"),
  });

  await serveAt(tab, "html/4/", "sokoban");
  await tab.go("html/4/?exec=saves");
  assert.match(await tab.hear("mine"), /^mine: scene 'level'/);
  assert.deepEqual((await storedScores(tab)).sort(), [41, 42]);
  assert.equal(await readStored(tab, "Sokoban", "saves/theirs.save"), null);
});

test("its whole folder is under 1,200 kB gzipped, besides the music", (t) => {
  const gzipped = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .reduce(
        (sum, { parentPath, name }) => sum + gzipSync(readFileSync(join(parentPath, name))).length,
        0,
      );
  // No browser asks for the licences.
  const all = gzipped(join(build, "web/sokoban")) - gzipped(join(build, "web/sokoban/licences"));
  const music = gzipped(join(build, "../games/sokoban/assets/music"));
  t.diagnostic(`${all} bytes, of which ${music} are music`);
  assert.ok(all - music <= 1_200_000);
});
