// The folder that is uploaded, and the files of the site around it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { serve } from "../../web/serve.js";
import { readStored } from "./stores.js";
import { build, scratch, Tab, until } from "./support.js";

const loam = join(build, "..");

function cmake(cwd, ...words) {
  execFileSync("cmake", words, { cwd });
}

/** Serves a folder as a plain host does: with an old date, so browsers cache, and no Cache-Control. */
async function host(t, folder, redirects = {}) {
  const inner = await serve(folder);
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(url);
    if (redirects[url]) return response.writeHead(302, { Location: redirects[url] }).end();
    const answer = await fetch(inner.address + url.slice(1));
    response.writeHead(answer.status, {
      "Access-Control-Allow-Origin": "*",
      "Content-Type": answer.headers.get("Content-Type") ?? "text/plain",
      "Last-Modified": "Mon, 01 Jan 2001 00:00:00 GMT",
    });
    return response.end(await answer.bytes());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    for (const each of [server, inner.server]) each.close();
  });
  return { address: `http://127.0.0.1:${server.address().port}/`, requests };
}

/** Exports the probe to a folder once more, with a page and a program that print `version`. */
function exportProbe(folder, version) {
  const sources = join(scratch, "sources");
  const staging = join(scratch, "staging");
  for (const part of ["cmake", "web"])
    cpSync(join(loam, part), join(sources, part), { recursive: true });
  cpSync(join(build, "wasm-quick/tests/web/probe_program"), staging, { recursive: true });
  appendFileSync(join(sources, "web/page/host.js"), `console.log("page ${version}");`);
  appendFileSync(join(staging, "game.js"), `console.log("program ${version}");`);
  const script = join(sources, "cmake/WebPage.cmake");
  cmake(scratch, `-DSTAGING=${staging}`, `-DFOLDER=${folder}`, "-P", script);
}

test("a returning player gets all of the newest export, and what was stored", async (t) => {
  const folder = join(scratch, "returning");
  exportProbe(folder, 1);
  const site = await host(t, folder);
  const tab = await Tab.create(t);
  await tab.go("?exec=step 77;save mine", site);
  await until("the slot", () => readStored(tab, "<i>Probe</i>", "saves/mine.save"));

  for (const version of [1, 2, 3]) {
    const before = readdirSync(folder);
    exportProbe(folder, version);
    const kept = readdirSync(folder).filter((name) => before.includes(name));
    assert.equal(kept.length, version === 1 ? 4 : 2, "only what has changed gets a new name");

    await tab.page.goto("about:blank");
    tab.lines = [];
    await tab.page.goto(`${site.address}?exec=load mine`, { waitUntil: "commit" });
    await until("the slot to load", () => tab.lines.includes("tick 77"));
    const last = (part) => tab.lines.findLast((line) => line.startsWith(part));
    assert.deepEqual([last("page"), last("program")], [`page ${version}`, `program ${version}`]);
    assert.equal(readdirSync(folder).length, 4);
  }
});

test("the zip has index.html at its top, plays from any folder, and has no symbols", async (t) => {
  const folder = join(scratch, "my game");
  mkdirSync(join(folder, "page"), { recursive: true });
  writeFileSync(join(folder, "page/credits.html"), "A file of the user's own");
  exportProbe(folder, 1);
  cmake(scratch, `-DFOLDER=${folder}`, "-P", join(loam, "cmake/WebZip.cmake"));
  const upload = join(scratch, "itch/html/1234-567");
  mkdirSync(upload, { recursive: true });
  cmake(upload, "-E", "tar", "xf", `${folder}-web.zip`);
  assert.equal(readFileSync(`${folder}-web.zip`).toString("latin1", 0, 2), "PK");

  const tab = await Tab.create(t);
  await tab.go("html/1234-567/index.html?ticks=3", await host(t, join(scratch, "itch")));
  assert.equal(await tab.ending(), "Thanks for playing.");

  const files = readdirSync(upload, { recursive: true });
  assert.ok(files.includes("page/credits.html"));
  assert.ok(!files.some((name) => name.endsWith(".symbols")));
  const program = readFileSync(
    join(
      upload,
      files.find((name) => name.endsWith(".wasm")),
    ),
  );
  assert.deepEqual(WebAssembly.Module.customSections(new WebAssembly.Module(program), "name"), []);
  assert.match(readFileSync(`${folder}.symbols`, "utf8"), /^\d+:loam::App::/m);
});

test("an export has the licences of all that its program is compiled from", () => {
  const folder = join(build, "web/probe/licences");
  const index = readFileSync(join(folder, "index.txt"), "utf8");
  for (const name of ["loam", "cli11", "xxhash", "emscripten", "musl"]) {
    assert.ok(index.includes(name) && readdirSync(join(folder, name)).length > 0, name);
  }
});

/** The probe in /game/ of a site that has these files too. */
function siteWith(t, files, redirects) {
  const folder = join(scratch, "site");
  if (!existsSync(folder))
    cpSync(join(build, "web/probe"), join(folder, "game"), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return host(t, folder, redirects);
}

test("a file that a game's own option names is fetched, and other text stays as it is", async (t) => {
  const site = await siteWith(t, { "game/Карты/a b.txt": "near", "user/settings.json": "far" });
  const tab = await Tab.create(t);
  let downloads = 0;
  tab.page.on("download", () => ++downloads);
  for (const [address, text] of [
    ["Карты/a b.txt", "near"],
    ["../user/settings.json", "far"],
    [`${site.address}user/settings.json`, "far"],
  ]) {
    await tab.go(`game/?ticks=3&player=J.Smith&level=${address}`, site);
    assert.equal(await tab.hear("player"), "player J.Smith");
    assert.equal(await tab.hear("level"), `level ${text}`);
    assert.equal(await tab.ending(), "Thanks for playing.");
  }
  assert.equal(await readStored(tab, "<i>Probe</i>", "settings.json"), null);
  assert.equal(downloads, 0);
});

test("one that does not come is explained, and another site is never asked", async (t) => {
  const other = await siteWith(t, { "a.txt": "foreign", "game/missing.html": "" });
  const site = await siteWith(
    t,
    {},
    {
      "/game/moved.txt": `${other.address}a.txt`,
      "/game/hidden.txt": "/game/missing.html",
    },
  );
  const tab = await Tab.create(t);
  for (const [address, message] of [
    ["none.txt", /Could not load none.txt: the server answered 404/],
    ["hidden.txt", /Could not load hidden.txt: the server answered with a web page/],
    ["moved.txt", /Could not load moved.txt/],
    [`${other.address}a.txt`, /only from its own site/],
  ]) {
    await tab.go(`game/?level=${address}`, site);
    assert.match(await tab.ending(), message);
  }
  assert.deepEqual(other.requests, []);
});
