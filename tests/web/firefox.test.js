// In Firefox. All other files use Chromium.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Firefox } from "./firefox.js";
import { expectDesktopsLettering } from "./lettering.js";
import { readStored } from "./stores.js";
import { build, games, runOnDesktop, Tab, until } from "./support.js";

test("Firefox", async (t) => {
  const firefox = await Firefox.create(t);

  for (const game of games) {
    await t.test(`ends ${game} with the desktop's hash`, async () => {
      await firefox.go(`${game}/?headless&bot&seed=7&ticks=2000&hash`);
      assert.equal(await firefox.ending(), "Thanks for playing.");
      const flags = ["--headless", "--bot", "--seed=7", "--ticks=2000", "--hash"];
      assert.equal(firefox.lines.at(-1), runOnDesktop(game, ...flags).at(-1));
      assert.match(firefox.lines.at(-1), /^hash [0-9a-f]{16}$/);
    });
  }

  await t.test("decodes images, sounds and fonts as the desktop does", async () => {
    await firefox.go("probe/?headless&ticks=1");
    await firefox.ending();
    assert.deepEqual(firefox.lines, runOnDesktop("probe", "--headless", "--ticks=1"));
  });

  await t.test("plays a level of Sokoban with keys, and stores the score", async () => {
    writeFileSync(join(build, "web/corner.xsb"), "######\n#@####\n# $ .#\n######\n");
    await firefox.go("sokoban/?FILE=../corner.xsb&level=1");
    await firefox.frames(45);
    for (const key of "sdd") await firefox.press(key);
    const scores = await until("the score", () =>
      readStored({ page: firefox }, "Sokoban", "scores.json"),
    );
    assert.deepEqual(Object.values(JSON.parse(scores).best), [{ moves: 3, pushes: 2 }]);
  });
});

test("text is right in a Firefox that resists fingerprinting", async (t) => {
  const firefox = await Firefox.create(t, { "privacy.resistFingerprinting": true });
  await firefox.go("probe/?lettering");
  await firefox.frames(3);
  await expectDesktopsLettering(await Tab.create(t), await firefox.screenshot());

  const blank = await firefox.evaluate(() => [
    ...document.createElement("canvas").getContext("2d").getImageData(0, 0, 8, 8).data,
  ]);
  assert.ok(blank.some(Boolean), "this Firefox should falsify what is read from a canvas");
});
