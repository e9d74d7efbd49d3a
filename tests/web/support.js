// Opens the games of build/web in Chromium, and runs their desktop builds beside them.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { serve } from "../../web/serve.js";

// `require` looks in NODE_PATH, where ./dev keeps it.
const { chromium } = createRequire(import.meta.url)("playwright-core");

export const build = join(import.meta.dirname, "../../build");
export const games = readdirSync(join(import.meta.dirname, "../../games"));
export const scratch = mkdtempSync(join(tmpdir(), "loam-web-"));

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find((path) => existsSync(path));
  if (!found) throw new Error("These tests need Chromium on the PATH.");
  return found;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-quic", "--autoplay-policy=document-user-activation-required"],
});
export const plainSite = await serve(join(build, "web"));
export const isolatedSite = await serve(join(build, "web"), { threads: true });

after(async () => {
  await browser.close();
  for (const { server } of [plainSite, isolatedSite]) server.close();
  rmSync(scratch, { recursive: true });
});

/** The lines that a desktop program prints. */
export function runOnDesktop(game, ...flags) {
  return runWithEnvironment({}, game, ...flags);
}

export function runWithEnvironment(environment, game, ...flags) {
  const output = execFileSync(join(build, "release/bin", game), flags, {
    cwd: scratch,
    env: { ...process.env, ...environment },
    encoding: "utf8",
  });
  return output.trimEnd().split("\n");
}

export async function until(what, condition) {
  for (const end = Date.now() + 120_000; Date.now() < end; ) {
    const value = await condition();
    if (value) return value;
    await new Promise((wake) => setTimeout(wake, 20));
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A browser tab with a store of its own, which closes with the test. */
export class Tab {
  /** The console's lines that `hear` has not passed yet. */
  lines = [];

  static async create(test, options = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
    test.after(() => context.close());
    return Tab.#within(context);
  }

  /** Another tab with the same store. */
  neighbour() {
    return Tab.#within(this.page.context());
  }

  static async #within(context) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.on("console", (message) => {
      if (!message.text().includes("GL Driver Message")) tab.lines.push(message.text());
    });
    tab.page.on("pageerror", (error) => tab.lines.push(`uncaught ${error}`));
    return tab;
  }

  static async open(test, path, options) {
    const tab = await Tab.create(test, options);
    await tab.go(path);
    return tab;
  }

  /** Waits until the game has started, or failed to. */
  async go(path, site = plainSite) {
    await this.page.goto(site.address + path);
    await this.page.waitForSelector("body[data-state]", { timeout: 120_000 });
  }

  /** Waits for the end, and returns what the page says. */
  async ending() {
    await this.page.waitForSelector("body:is([data-state=ended], [data-state=failed])", {
      timeout: 200_000,
    });
    return this.page.textContent("p");
  }

  /** Waits for a line that starts so, and returns it. */
  async hear(start) {
    const place = () => this.lines.findIndex((line) => line.startsWith(start)) + 1;
    await until(`"${start}"`, place).catch((error) => {
      throw new Error(`${error.message} after:\n${this.lines.join("\n")}`);
    });
    return this.lines.splice(0, place()).at(-1);
  }

  /** Presses a key that makes the probe answer. */
  async ask(key, start) {
    await this.page.keyboard.press(key);
    return this.hear(start);
  }

  async frames(count) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Has the probe give up its WebGL context, and waits for frames in the next one. */
  async replaceContext() {
    await this.page.evaluate(() => {
      window.restored = new Promise((done) => {
        document.querySelector("canvas").addEventListener("webglcontextrestored", () => done());
      });
    });
    await this.ask("F4", "replacing true");
    await this.page.evaluate(() => window.restored);
    await this.frames(3);
  }

  async drop(name, text) {
    await this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, text],
    );
  }

  /** Tries to leave the page as a player would, and stays if the browser asks. Did it ask? */
  async asksBeforeLeaving() {
    await this.frames(3);
    let asked = false;
    const stay = (dialog) => {
      asked = dialog.type() === "beforeunload";
      return dialog.dismiss();
    };
    this.page.once("dialog", stay);
    await this.page.evaluate(() => {
      setTimeout(() => location.assign("about:blank"));
    });
    await until("the page to ask or to go", () => asked || this.page.url() === "about:blank");
    this.page.off("dialog", stay);
    return asked;
  }

  /** The greatest difference in any channel between two PNG files. */
  difference(first, second) {
    return this.page.evaluate(
      async (files) => {
        const [a, b] = await Promise.all(
          files.map(async (bytes) => {
            const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
            const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
            pen.drawImage(image, 0, 0);
            return pen.getImageData(0, 0, image.width, image.height).data;
          }),
        );
        if (a.length !== b.length) return 255;
        return a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);
      },
      [[...first], [...second]],
    );
  }
}
