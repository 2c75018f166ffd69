// Drives the system's Firefox and WebKitGTK, for which Playwright would need builds of its own.
// Both take WebDriver's commands: WebKit over HTTP, and Firefox through Marionette.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findProgram } from "./programs.js";

/** The commands that we use: each one's path, and its name in Marionette. */
const COMMANDS = {
  url: "Navigate",
  refresh: "Refresh",
  "execute/sync": "ExecuteScript",
  actions: "PerformActions",
};

/** Firefox's own errands, which the proxy would refuse anyway, and its ways around the proxy. */
const FIREFOX_SETTINGS = {
  "media.gmp-manager.updateEnabled": false,
  "media.gmp-provider.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "dom.security.https_first": false,
  // Any free port.
  "marionette.port": 0,
};

/** A page, as far as the tests need one. `send` takes a key of `COMMANDS`. */
function pageOf(send) {
  const act = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    evaluate: (run, given = null) =>
      send("execute/sync", { script: `return (${run})(arguments[0])`, args: [given] }),
    click: (x, y) => act("pointer", [{ type: "pointerMove", x, y }, ...click]),
    type: (text) => act("key", [...text].flatMap(press)),
  };
}

/** Marionette's messages, each of which is its length in bytes, a colon and JSON. */
async function* messages(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + parseInt(unread);
    if (start === 0 || unread.length < end) continue;
    yield JSON.parse(unread.subarray(start, end));
    unread = unread.subarray(end);
  }
}

/** Opens Firefox in a `Home`, with every connection going to the proxy at `proxyPort`. */
export async function openFirefox(home, proxyPort) {
  const settings = Object.entries({
    ...FIREFOX_SETTINGS,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
  }).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home.folder, "user.js"), settings.join(""));
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", home.folder];
  home.start(findProgram(["firefox-esr", "firefox"], "FIREFOX"), flags, {
    // Lets `services.settings.server` be changed.
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
  });

  const port = () => Number(readFileSync(join(home.folder, "MarionetteActivePort")));
  await expect(() => expect(port()).toBeGreaterThan(0), "Firefox starts").toPass();
  const socket = connect(port(), "127.0.0.1");
  const answers = messages(socket);
  await answers.next(); // Its greeting.

  async function command(name, body) {
    const text = JSON.stringify([0, 0, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , problem, result] = (await answers.next()).value;
    if (problem) throw new Error(`Firefox: ${problem.error}: ${problem.message}`);
    return result?.value;
  }
  await command("NewSession", {});
  return pageOf((path, body) => command(COMMANDS[path], body));
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Opens WebKit likewise, on a screen of its own. */
export async function openWebKit(home, proxyPort) {
  const screen = home.start(findProgram(["Xvfb"], "XVFB"), ["-displayfd", "1", "-nolisten", "tcp"]);
  const [display] = await Promise.race([once(screen.stdout, "data"), once(screen, "exit")]);
  expect(screen.exitCode, "Xvfb's exit code").toBeNull();

  const port = await freePort();
  home.start(findProgram(["WebKitWebDriver"], "WEBKIT_DRIVER"), [`--port=${port}`], {
    DISPLAY: `:${parseInt(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const driver = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${driver}/status`), "WebKit's driver starts").toPass();

  async function command(path, body) {
    const response = await fetch(driver + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  const address = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = { proxy: { proxyType: "manual", httpProxy: address, sslProxy: address } };
  const { sessionId } = await command("/session", { capabilities: { alwaysMatch } });
  return pageOf((path, body) => command(`/session/${sessionId}/${path}`, body));
}
