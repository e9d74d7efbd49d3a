// What a site has in IndexedDB, as tests look at it and arrange it.

import { join } from "node:path";
import { build, plainSite } from "./support.js";

/** The text of a file that the game with that id has stored, or null. */
export function readStored(tab, id, path) {
  const read = async ([name, path]) => {
    const answerTo = (request) =>
      new Promise((done) => {
        request.onsuccess = () => done(request.result);
      });
    const database = await answerTo(indexedDB.open(name));
    const contents = await answerTo(
      database.transaction("contents").objectStore("contents").get(path),
    );
    database.close();
    return contents ? new TextDecoder().decode(contents) : null;
  };
  return tab.page.evaluate(read, [`loam/${id}`, path]);
}

/** Keeps every tab's writes waiting, as a slow disk would, until what it returns is called. */
export async function holdStorage(tab, id) {
  const hold = (name) =>
    new Promise((held) => {
      window.holding = true;
      indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction("stamps", "readwrite").objectStore("stamps");
        const keepBusy = () => {
          store.count().onsuccess = () => {
            held();
            if (window.holding) keepBusy();
          };
        };
        keepBusy();
        database.close();
      };
    });
  await tab.page.evaluate(hold, `loam/${id}`);
  return () =>
    tab.page.evaluate(() => {
      window.holding = false;
    });
}

/** Stores files as the release's page in that folder did, through Emscripten's IDBFS. */
export async function storeAsRelease(tab, folder, time, files) {
  const store = ([name, time, files]) =>
    new Promise((stored) => {
      const request = indexedDB.open(name, 21);
      request.onupgradeneeded = () =>
        request.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
      request.onsuccess = () => {
        const transaction = request.result.transaction("FILE_DATA", "readwrite");
        const put = (path, record) =>
          transaction
            .objectStore("FILE_DATA")
            .put({ timestamp: new Date(time), ...record }, `${name}/${path}`);
        for (const [path, bytes] of files) {
          if (path.includes("/")) put(path.split("/")[0], { mode: 0o40777 });
          // It kept a view of signed bytes, where the program had written them.
          put(path, { mode: 0o100666, contents: Int8Array.from(bytes) });
        }
        transaction.oncomplete = () => stored();
        request.result.close();
      };
    });
  await tab.page.goto(`${plainSite.address}no-such-page`);
  await tab.page.evaluate(store, [
    `/stores/${encodeURIComponent(folder)}`,
    time,
    Object.entries(files).map(([path, contents]) => [path, [...Buffer.from(contents)]]),
  ]);
}

/** Puts a game at another path of the plain site, as a new upload does. */
export function serveAt(tab, path, game) {
  return tab.page.route(`${plainSite.address}${path}**`, (route) => {
    const file = new URL(route.request().url()).pathname.slice(path.length + 1) || "index.html";
    return route.fulfill({ path: join(build, "web", game, file) });
  });
}
