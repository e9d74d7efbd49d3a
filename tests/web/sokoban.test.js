// Sokoban, as a player meets it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build, Tab, until } from "./support.js";

const twoRooms = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n";

/** What is in IndexedDB under that file's name, once something is. */
function stored(tab, file) {
  const read = async (name) => {
    const answer = (request) =>
      new Promise((done) => {
        request.onsuccess = () => done(request.result);
      });
    const [{ name: folder }] = await indexedDB.databases();
    const database = await answer(indexedDB.open(folder));
    const entry = await answer(
      database.transaction("FILE_DATA").objectStore("FILE_DATA").get(`${folder}/${name}`),
    );
    database.close();
    return entry && new TextDecoder().decode(entry.contents);
  };
  return until(file, () => tab.page.evaluate(read, file));
}

async function press(tab, ...keys) {
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await tab.frames(2);
  }
}

/** Waits out a transition, however slowly frames come. */
const settle = (tab) => tab.frames(45);

/** Quits through the console, and returns the score that the game prints. */
async function quit(tab) {
  await press(tab, "Backquote");
  await tab.page.keyboard.type("quit\n");
  assert.equal(await tab.ending(), "Thanks for playing.");
  return tab.lines.at(-1);
}

test("a dropped level is solved with keys, and is still solved after a reload", async (t) => {
  const tab = await Tab.create(t, { viewport: { width: 420, height: 300 } });
  const playDropped = async () => {
    await tab.go("sokoban/");
    await tab.drop("two rooms.xsb", twoRooms);
    await settle(tab);
    await press(tab, "Enter");
    await settle(tab);
    await press(tab, "ArrowRight");
  };

  await playDropped();
  assert.match(await stored(tab, "scores.json"), /"moves": 1/);
  assert.equal(await quit(tab), "solved moves=1 pushes=1");

  // The picker now starts at the second level, which takes two pushes.
  await playDropped();
  await press(tab, "KeyD");
  assert.equal(await quit(tab), "solved moves=2 pushes=2");
});

test("a setting is kept", async (t) => {
  const tab = await Tab.create(t, { viewport: { width: 420, height: 300 } });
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

test("a slot is kept", async (t) => {
  const tab = await Tab.create(t, { viewport: { width: 420, height: 300 } });
  await tab.go("sokoban/?exec=step 77;save mine");
  await stored(tab, "saves/mine.save");
  await tab.go("sokoban/?exec=load mine");
  assert.equal(await tab.hear("tick"), "tick 77");
});

test("its whole folder is under 1 MB gzipped, besides the music", (t) => {
  const gzipped = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .reduce(
        (sum, { parentPath, name }) => sum + gzipSync(readFileSync(join(parentPath, name))).length,
        0,
      );
  const all = gzipped(join(build, "web/sokoban"));
  const music = gzipped(join(build, "../games/sokoban/assets/music"));
  t.diagnostic(`${all} bytes, of which ${music} are music`);
  assert.ok(all - music <= 1_000_000);
});
