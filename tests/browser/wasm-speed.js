// Measures the search in Chromium beside the program's, and the memory of the page's workers:
//
//     crates/wasm/build && cargo build --release
//     NINEFOLD=target/release/ninefold node tests/browser/wasm-speed.js

import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Server } from "./server.js";
import { askEngine, askServer, GAME, startEngine } from "./wasm.js";

const BUILT = join(import.meta.dirname, "../../crates/wasm/built");
const PLIES = [0, 6, 12, 18, 24];
/** 6.4 million nodes for each position; a sixteenth of that without SIMD. */
const EFFORT = { native: 5, simd: 5, plain: 3 };

const server = new Server();
await server.start();
const browser = await chromium.launch(config.use.launchOptions);

async function pageWith(build) {
  const page = await browser.newPage();
  await page.route("**/wasm/**", (route) =>
    route.fulfill({ path: join(BUILT, route.request().url().split("/wasm/")[1]) }),
  );
  await page.goto(`${server.url}/healthz`);
  await startEngine(page, build);
  return page;
}

const evaluation = (game, effort) => ["/api/analysis/evaluate", { game, effort, lines: 1 }];

async function measureSpeed() {
  const [simd, plain] = [await pageWith("simd"), await pageWith("plain")];
  const askers = {
    native: (...asked) => askServer(server, ...asked),
    simd: (...asked) => askEngine(simd, ...asked),
    plain: (...asked) => askEngine(plain, ...asked),
  };
  const totals = Object.fromEntries(Object.keys(askers).map((it) => [it, { nodes: 0, ms: 0 }]));
  for (const plies of PLIES) {
    for (const [name, ask] of Object.entries(askers)) {
      await ask(...evaluation({ moves: ["11"] }, 3)); // Setting up is not searching.
      const start = performance.now();
      const { nodes } = await ask(...evaluation({ moves: GAME.slice(0, plies) }, EFFORT[name]));
      totals[name].ms += performance.now() - start;
      totals[name].nodes += nodes;
    }
  }
  const speed = ({ nodes, ms }) => nodes / ms / 1000;
  for (const [name, total] of Object.entries(totals)) {
    const share = Math.round((100 * speed(total)) / speed(totals.native));
    console.log(`${name.padEnd(6)} ${speed(total).toFixed(2)} million nodes/s, ${share}%`);
  }
}

/** Gives every worker its work, one rule set after another. */
async function measureMemory() {
  const page = await pageWith("simd");
  const most = { one: 0, all: 0 };
  async function ask(...asked) {
    await askEngine(page, ...asked);
    const sizes = await page.evaluate(() => window.workers.memory());
    most.one = Math.max(most.one, ...sizes);
    most.all = Math.max(
      most.all,
      sizes.reduce((sum, size) => sum + size),
    );
  }
  const report = (what) => {
    const [one, all] = [most.one, most.all].map((bytes) => Math.ceil(bytes / 1e6));
    console.log(`${what}: at most ${one} MB in a worker, ${all} MB in all`);
  };
  const { presets } = await askServer(server, "/api/catalogue");
  for (const { rules } of presets) {
    const game = { rules, moves: [] };
    game.moves.push((await askEngine(page, "/api/computer", { game, level: 1 })).move);
    await ask("/api/view", game);
    await ask("/api/computer", { game, level: 8 });
    await ask(...evaluation(game, 3));
    await ask("/api/analysis/review", game);
    if (rules === "standard") report("play, analysis and review");
  }
  for (const game of ["qubic", "cube", "party-four"]) {
    await ask("/api/computer", { game: { game }, level: 8 });
  }
  await ask("/api/maths/count");
  report("then every preset and game, and a count");
}

try {
  await measureSpeed();
  await measureMemory();
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
