// The engine in the page. `crates/wasm/build` must have been run.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { startRated } from "./online.js";
import { atPly, cell, control, detail, nextTurn, openGame } from "./playing.js";
import { binary } from "./server.js";
import { askEngine, askServer, GAME, startEngine } from "./wasm.js";

test.use({ wasm: true, contextOptions: { reducedMotion: "reduce" } });

const COUSINS = ["classic", "qubic", "cube", "party-four"];
const RECORD = '[X "Zoë"] 1. 55 53 (1... 51 {quiet}) 2. 35 *';

/** Notes the routes and the engine's files that the page asks its host for. */
function watchRequests(page) {
  const asked = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (/^\/(api|wasm)\//.test(pathname)) asked.push(pathname);
  });
  return asked;
}

const engineIsReady = (page) =>
  expect
    .poll(() => page.evaluate(async () => Boolean((await import("/lib/engine.js")).engine)))
    .toBe(true);

for (const build of ["simd", "plain"]) {
  test(`the ${build} build gives the program's views, seeded moves and reviews`, async ({
    page,
    server,
  }) => {
    await page.goto("/healthz");
    await startEngine(page, build);
    const same = async (address, body) => {
      const found = await askEngine(page, address, body);
      expect(found, address).toEqual(await askServer(server, address, body));
      return found;
    };
    // The first search of either engine, so that neither remembers another.
    const game = { moves: GAME.slice(0, 14) };
    await same("/api/analysis/evaluate", { game, effort: 2, lines: 3 });

    const { presets } = await same("/api/catalogue");
    const games = [...presets.map(({ rules }) => ({ rules })), ...COUSINS.map((game) => ({ game }))];
    for (const [seed, start] of games.entries()) {
      const game = { ...start, moves: [], seed };
      for (const level of [1, 3, 4, 5 + (seed % 3)]) {
        const { rules, state } = await same("/api/view", game);
        const flags = { game: game.game ?? "ultimate", position: state.position, level, seed };
        if (game.rules) flags.rules = rules.text;
        const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
        const native = execFileSync(binary, ["best", ...args], { encoding: "utf8" }).trim();
        const { move } = await askEngine(page, "/api/computer", { game, level }, seed);
        expect(move, args.join(" ")).toBe(native);
        game.moves.push(move);
      }
      if (["majority", "dice"].includes(game.rules)) await same("/api/analysis/review", game);
    }
    const { moves } = await same("/api/analysis/review", game);
    expect(moves.some(({ severity }) => severity)).toBe(true);
  });
}

test("the worker answers every other route that keeps nothing as the server does", async ({
  page,
  server,
}) => {
  await page.goto("/healthz");
  expect(await startEngine(page)).toBe("simd");
  const [{ study }] = await askServer(server, "/api/analysis/read", RECORD);
  const puzzle = await askServer(server, "/api/puzzles/daily?day=3");
  const wrong = puzzle.view.state.legal.find((move) => move !== puzzle.solution[0]);
  const asked = [
    ["/api/rules", { rules: "won=stay" }],
    ["/api/record/read?game=ultimate", RECORD],
    ["/api/record/write", study.record],
    ["/api/analysis/read", RECORD],
    ["/api/analysis/write", study],
    ["/api/analysis/judge", { moves: GAME }],
    ["/api/hint", { rules: "first-board", moves: ["51", "15", "52", "25"] }],
    ["/api/openings?rules=codingame&moves=55"],
    ["/api/puzzles"],
    ["/api/puzzles/7"],
    ["/api/puzzles/daily?day=3"],
    [`/api/puzzles/${puzzle.number}/refute`, { step: 0, move: wrong }],
    ["/api/maths/count?rules=nonsense"],
    ["/api/maths/classic"],
    ["/api/maths/fairness?rules=win%3Dfive&seed=1"],
    ["/api/print/boards?perPage=2"],
    ["/api/print/rules?rules=dice&paper=letter"],
    ["/api/print/puzzles?count=2"],
    ["/api/print/lesson?plan=symmetry"],
    [`/api/print/game?${new URLSearchParams({ record: RECORD })}`],
    // Refusals.
    ["/api/view", { moves: ["55", "11"] }],
    ["/api/view", { game: "chess" }],
    ["/api/view", { seed: -1 }],
    ["/api/computer", { game: {}, level: 9 }],
    ["/api/analysis/evaluate", { game: { game: "qubic" }, effort: 1, lines: 1 }],
    ["/api/analysis/review", { rules: "nonsense" }],
    ["/api/puzzles/0"],
    ["/api/puzzles/daily?day=soon"],
    ["/api/puzzles/draw", { count: 51 }],
    ["/api/record/read", "55 ".repeat(400_000)],
  ];
  for (const [address, body] of asked) {
    const found = await askEngine(page, address, body);
    expect(found, address).toEqual(await askServer(server, address, body));
  }
  const count = await askEngine(page, "/api/maths/count?game=classic");
  expect(count.games.value).toBe("255168");
  // The strategy that wins Qubic, which is a file of its own.
  const top = { game: { game: "qubic" }, level: 8 };
  expect(await askEngine(page, "/api/computer", top)).toEqual(
    await askServer(server, "/api/computer", top),
  );

  const source = readFileSync("crates/server/src/routes/calls/mod.rs", "utf8");
  const routes = [...source.matchAll(/"(\/api\/[^"]+)"/g)].map(([, route]) => route);
  const tried = asked.map(([address]) => address.split("?")[0].replace(/\d+/, "{number}"));
  expect(routes.filter((it) => !tried.includes(it))).toEqual(["/api/help", "/api/catalogue"]);
});

test("a long search holds nothing up, and ends when its asker leaves", async ({ page }) => {
  await page.goto("/healthz");
  await startEngine(page);
  const ask = (effort) => ({ game: { moves: ["55"] }, effort, lines: 1 });
  const ends = await page.evaluate(
    async ([deep, brief]) => {
      const { ask } = window.workers;
      const leaving = new AbortController();
      const ends = [];
      await ask("/api/analysis/evaluate", { body: { ...deep, effort: 3 } });
      const search = ask("/api/analysis/evaluate", { body: deep, signal: leaving.signal }).then(
        () => ends.push("finished"),
        (error) => ends.push(error.name),
      );
      await ask("/api/view", { body: deep.game }).then(() => ends.push("view"));
      await ask("/api/analysis/evaluate", { body: brief }).then(() => ends.push("brief"));
      window.leaving = leaving;
      window.search = search;
      return (window.ends = ends);
    },
    [ask(6), ask(1)],
  );
  expect(ends).toEqual(["view", "brief"]);
  const [searching] = page.workers();
  const closed = searching.waitForEvent("close");
  await page.evaluate(() => window.leaving.abort());
  await closed;
  expect(await page.evaluate(() => window.ends)).toEqual(["view", "brief", "AbortError"]);
  expect((await askEngine(page, "/api/analysis/evaluate", ask(3))).lines).toHaveLength(1);
});

test("a server's page takes over once its engine is ready, and plays on without it", async ({
  page,
  server,
}) => {
  const asked = watchRequests(page);
  await openGame(page, "", { levels: "0-4" });
  await engineIsReady(page);
  expect(asked[0]).toMatch(/^\/api\//);
  asked.length = 0;
  await cell(page, "55").click();
  const { legal } = await nextTurn(page, 2);
  expect(asked).toEqual([]);

  await server.stop();
  await cell(page, legal[0]).click();
  await atPly(page, 4);
  await expect(page.getByText("The server can’t be reached")).toBeHidden();
});

test("the page's engine gives no help in one's own rated game", async ({ page, visitor }) => {
  const { address } = await startRated(page, await visitor());
  const tab = await page.context().newPage();
  await openGame(tab, "55-51", { levels: "0-0" });
  await engineIsReady(tab);
  const asked = watchRequests(tab);
  await control(tab, "Hint").click();
  await expect(detail(tab)).toHaveText("There are no hints in your own online game.");
  await expect(tab.getByRole("link", { name: "Go to the game" })).toHaveAttribute("href", address);
  expect(asked).toEqual(["/api/help"]);
});

test("with no server, each page works and fetches only what it needs", async ({ page }) => {
  await page.route("/", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace("<html", '<html data-packaged="site"');
    await route.fulfill({ body, contentType: "text/html" });
  });
  const asked = watchRequests(page);
  const fetched = () => asked.splice(0).map((path) => path.replace("/wasm/", ""));

  await page.goto("/#/?levels=0-4");
  await cell(page, "55").click();
  await atPly(page, 2);
  expect(fetched().sort()).toEqual(["simd.wasm", "worker.js"]);

  await page.goto("/#/?rules=majority&levels=6-0");
  await atPly(page, 1);
  expect(fetched()).toEqual(["networks/majority.nnue"]);

  await page.goto(`/#/analysis?moves=${GAME.slice(0, 6).join("-")}`);
  await expect(page.locator(".engine .value")).toHaveText(/\d/);
  expect(fetched()).toEqual(["networks/costs.bin", "networks/standard.nnue"]);

  await page.goto("/#/print?sheet=puzzles&count=12");
  const sheet = page.frameLocator("iframe:not(.loading)");
  await expect(sheet.locator(".page")).toHaveCount(4);
  expect(fetched()).toEqual(["collection.txt"]);
});
