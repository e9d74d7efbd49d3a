// Drives the system's Firefox over WebDriver BiDi. Playwright needs a build of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { plainSite, until } from "./support.js";

/** Everything by which a new profile would reach outside this machine. */
const offline = {
  "app.normandy.enabled": false,
  "app.shield.optoutstudies.enabled": false,
  "app.update.auto": false,
  "app.update.disabledForTesting": true,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.search.update": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.startup.page": 0,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

/** Whatever a later Firefox adds to those ends at this proxy. Loopback does not go through it. */
async function startDeadEnd(test) {
  const refuse = (request) => {
    test.diagnostic(`Firefox was kept from ${request.url}`);
    request.socket.destroy();
  };
  const server = createServer(refuse).on("connect", refuse).listen(0, "127.0.0.1");
  await once(server, "listening");
  server.unref();
  return {
    "network.proxy.type": 1,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": server.address().port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": server.address().port,
  };
}

/** Starts a program, and waits for it to print a line that matches. Returns the first group. */
async function start(running, [program, ...words], output, pattern, environment = {}) {
  const stdio = ["ignore", "ignore", "ignore"].with(output, "pipe");
  const child = spawn(program, words, { stdio, env: { ...process.env, ...environment } });
  await once(child, "spawn").catch(() => {
    throw new Error(`These tests need ${program} on the PATH.`);
  });
  running.push({ child, ended: once(child, "exit") });
  for await (const line of createInterface(child.stdio[output])) {
    const found = pattern.exec(line);
    if (!found) continue;
    child.stdio[output].resume();
    return found[1];
  }
  throw new Error(`${program} ended as it started.`);
}

/** A Firefox with a new profile and one tab, which closes with the test. */
export class Firefox {
  /** What the page has written to the console since `go`. */
  lines = [];
  #socket;
  #context;
  #calls = [];

  static async create(test, preferences = {}) {
    const profile = mkdtempSync(join(tmpdir(), "loam-firefox-"));
    const running = [];
    test.after(async () => {
      for (const { child, ended } of running.reverse()) {
        child.kill();
        await ended;
      }
      rmSync(profile, { recursive: true, maxRetries: 5 });
    });
    const all = Object.entries({ ...offline, ...(await startDeadEnd(test)), ...preferences });
    const settings = all.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, "user.js"), settings.join("\n"));

    // Even a headless Firefox needs an X server for WebGL.
    const screen = await start(running, ["Xvfb", "-displayfd", "1"], 1, /^(\d+)$/);
    const address = await start(
      running,
      ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"],
      2,
      /WebDriver BiDi listening on (ws:\S+)/,
      {
        DISPLAY: `:${screen}`,
        HOME: profile,
        MOZ_CRASHREPORTER_DISABLE: "1",
        MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1",
      },
    );
    const firefox = new Firefox();
    await firefox.#connect(address);
    return firefox;
  }

  async #connect(address) {
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.onmessage = ({ data }) => {
      const { type, id, result, message, params } = JSON.parse(data);
      if (type === "event") this.lines.push(params.text);
      else if (type === "success") this.#calls[id].resolve(result);
      else this.#calls[id].reject(new Error(message));
    };
    this.#socket.onclose = () => {
      for (const { reject } of this.#calls) reject(new Error("Firefox has ended."));
    };
    await once(this.#socket, "open");
    await this.#call("session.new", { capabilities: {} });
    await this.#call("session.subscribe", { events: ["log.entryAdded"] });
    this.#context = (await this.#call("browsingContext.getTree")).contexts[0].context;
    await this.#inTab("browsingContext.setViewport", { viewport: { width: 640, height: 400 } });
  }

  #call(method, params = {}) {
    const id = this.#calls.push(Promise.withResolvers()) - 1;
    this.#socket.send(JSON.stringify({ id, method, params }));
    return this.#calls[id].promise;
  }

  #inTab(method, params) {
    return this.#call(method, { context: this.#context, ...params });
  }

  /** Calls a function in the page. Its argument and its result must suit JSON. */
  async evaluate(action, argument) {
    const { result, exceptionDetails } = await this.#call("script.evaluate", {
      expression: `(async () => JSON.stringify(await (${action})(${JSON.stringify(argument)}) ?? null))()`,
      target: { context: this.#context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value);
  }

  #state() {
    return this.evaluate(() => document.body.dataset.state);
  }

  /** Waits until the game has started, or failed to. */
  async go(path) {
    this.lines = [];
    await this.#inTab("browsingContext.navigate", {
      url: plainSite.address + path,
      wait: "complete",
    });
    await until("the start", () => this.#state());
  }

  /** Waits for the end, and returns what the page says. */
  async ending() {
    await until("the end", async () => (await this.#state()) !== "running");
    return this.evaluate(() => document.querySelector("p").textContent);
  }

  frames(count) {
    return this.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** A key, by the character that it types. */
  async press(value) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await this.#inTab("input.performActions", { actions: [{ type: "key", id: "keys", actions }] });
    await this.frames(2);
  }

  /** As a PNG. */
  async screenshot() {
    return Buffer.from((await this.#inTab("browsingContext.captureScreenshot")).data, "base64");
  }
}
