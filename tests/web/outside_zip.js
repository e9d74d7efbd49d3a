// tests/outside/run gives it the unpacked zip of a new game, with a replay put beside its page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../web/serve.js";
import { Tab } from "./support.js";

test("a new game's zip plays a replay to the desktop's hash", async (t) => {
  const site = await serve(process.env.GAME_FOLDER);
  t.after(() => site.server.close());
  const tab = await Tab.create(t);
  await tab.go("?headless&replay=flight.replay&hash", site);
  await tab.ending();
  assert.equal(tab.lines.at(-1), process.env.REPLAY_HASH);
});
