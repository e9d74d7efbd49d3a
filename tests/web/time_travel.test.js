// Every game's bot reaches one state after 2,000 ticks, by every way there is to get there.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, games, runWithEnvironment, scratch, Tab } from "./support.js";

for (const game of games) {
  test(`${game} has one hash, whatever the way`, async (t) => {
    const run = (environment, ...flags) =>
      runWithEnvironment(environment, game, "--headless", "--hash", ...flags).at(-1);
    const play = (...flags) => run({}, "--bot", ...flags);

    const straight = play("--ticks=2000", "--threads=1", "--record=run.replay");
    assert.match(straight, /^hash [0-9a-f]{16}$/);
    assert.equal(play("--ticks=2000", "--threads=2"), straight, "two threads");
    assert.equal(play("--ticks=2000", "--threads=4"), straight, "four threads");
    assert.equal(run({ LOAM_SIMD: "baseline" }, "--bot", "--ticks=2000"), straight, "least SIMD");
    assert.equal(run({}, "--replay=run.replay"), straight, "a replay");
    assert.equal(play("--ticks=2000", "--exec=step 1234; rewind 7.5"), straight, "a rewind");

    // Each leg in a new process, and the last in the browser too.
    assert.notEqual(play("--ticks=300", "--save=leg.save"), straight);
    play("--load=leg.save", "--ticks=300", "--save=leg.save");
    play("--load=leg.save", "--ticks=20", "--save=leg.save", "--check-determinism");
    assert.equal(play("--load=leg.save", "--ticks=1380"), straight, "saves");

    const tab = await Tab.create(t);
    const offered = tab.page.waitForEvent("download", { timeout: 120_000 });
    await tab.go(`${game}/?headless&bot&ticks=1700&save=browser.save`);
    await (await offered).saveAs(join(scratch, "browser.save"));
    assert.equal(play("--load=browser.save", "--ticks=300"), straight, "a save from the browser");

    copyFileSync(join(scratch, "leg.save"), join(build, "web/leg.save"));
    await tab.go(`${game}/?headless&bot&hash&load=../leg.save&ticks=1380&exec=step 400;rewind 2`);
    assert.equal(await tab.hear("hash"), straight, "a save and a rewind in the browser");
  });
}
