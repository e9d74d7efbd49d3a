// The page of slots, in the example that has one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readStored } from "./stores.js";
import { Tab, until } from "./support.js";

const slot = "saves/%53pring.save";

async function press(tab, ...keys) {
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await tab.frames(3);
  }
}

test("a slot that the page has saved outlasts a reload, and so does its deletion", async (t) => {
  const tab = await Tab.open(t, "saves/");
  await tab.frames(60);
  await press(tab, "Tab", "Enter", "Enter");
  await until("the slot", () => readStored(tab, "Saves", slot));

  await tab.go("saves/");
  await tab.frames(3);
  await press(tab, "Tab", "ArrowDown", "Enter");
  await press(tab, "ArrowRight", "Enter", "ArrowRight", "Enter");
  await until("the slot to go", async () => (await readStored(tab, "Saves", slot)) === null);
  assert.deepEqual(
    tab.lines.filter((line) => /^(error|uncaught)/.test(line)),
    [],
  );
});
