// The browser's results are the desktop's. time_travel.test.js has the games.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, isolatedSite, runOnDesktop, scratch, Tab } from "./support.js";

const query = "?headless&bot&seed=7&ticks=600&hash";
const flags = ["--headless", "--bot", "--seed=7", "--ticks=600", "--hash"];

const withBot = ["hello", "platformer", "rollback", "swarm"];
const withoutBot = [
  "animation",
  "change_detection",
  "events",
  "lanterns",
  "sand",
  "saves",
  "scheduling",
  "state_machine",
  "ui",
];

for (const game of [...withBot, ...withoutBot]) {
  test(`${game} ends with the desktop's hash`, async (t) => {
    const bot = withBot.includes(game);
    const tab = await Tab.open(t, `${game}/${query}&bot=${bot}`);
    await tab.ending();
    assert.deepEqual(tab.lines, runOnDesktop(game, ...flags, `--bot=${bot}`));
    assert.match(tab.lines.at(-1), /^hash [0-9a-f]{16}$/);
  });
}

for (const scene of ["pyramid", "tumbler", "ragdolls", "bridge", "car"]) {
  test(`physics ends with the desktop's hash in the scene ${scene}`, async (t) => {
    const tab = await Tab.open(t, `physics/${query}&scene=${scene}`);
    await tab.ending();
    assert.deepEqual(tab.lines, runOnDesktop("physics", ...flags, `--scene=${scene}`));
    assert.match(tab.lines.at(-1), /^hash [0-9a-f]{16}$/);
  });
}

test("so does each line of ordinary C++ in tests/natural", async (t) => {
  const tab = await Tab.open(t, "natural/?headless&ticks=300&hash");
  await tab.ending();
  assert.deepEqual(tab.lines, runOnDesktop("natural", "--headless", "--ticks=300", "--hash"));
  assert.ok(tab.lines.length > 100);
});

test("so does a build with threads, which says if its headers are missing", async (t) => {
  const tab = await Tab.create(t);
  await tab.go(`swarm-threads/${query}&threads=3`, isolatedSite);
  assert.equal(await tab.hear("hash"), runOnDesktop("swarm", ...flags).at(-1));
  assert.equal(tab.page.workers().length, 2);

  await tab.go("swarm-threads/");
  assert.match(await tab.ending(), /COOP and COEP/);
});

test("images, sounds and fonts decode as on the desktop", async (t) => {
  const tab = await Tab.open(t, "probe/?headless&ticks=1");
  await tab.ending();
  assert.deepEqual(tab.lines, runOnDesktop("probe", "--headless", "--ticks=1"));
  assert.ok(tab.lines.includes("pixel 3 200 20 0"));
});

test("a sprite scene has the desktop's pixels, also after a lost context", async (t) => {
  runOnDesktop(
    "probe",
    "--headless",
    "--seed=3",
    "--ticks=1",
    "--size=640x400",
    "--screenshot=a.png",
  );
  const expected = readFileSync(join(scratch, "a.png"));
  const tab = await Tab.open(t, "probe/?seed=3");
  await tab.frames(3);
  assert.ok((await tab.difference(await tab.page.screenshot(), expected)) <= 1);

  await tab.replaceContext();
  assert.ok((await tab.difference(await tab.page.screenshot(), expected)) <= 1);
});

test("a recording and a save cross between the browser and the desktop", async (t) => {
  const tab = await Tab.create(t);
  const offered = tab.page.waitForEvent("download");
  await tab.go("hello/?headless&bot&seed=2&ticks=90&hash&record=run.replay");
  await (await offered).saveAs(join(scratch, "run.replay"));
  const [hash] = runOnDesktop(
    "hello",
    "--headless",
    "--replay=run.replay",
    "--hash",
    "--save=end.save",
  );
  assert.equal(await tab.hear("hash"), hash);

  copyFileSync(join(scratch, "end.save"), join(build, "web/end.save"));
  await tab.go("hello/?headless&load=../end.save&ticks=0&hash");
  assert.equal(await tab.hear("hash"), hash);
});
