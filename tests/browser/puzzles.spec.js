import { coach, hurry, move, offScreen, playLine, ready, verdict } from "./coaching.js";
import { expect, seriousViolations, test } from "./fixtures.js";
import { control, PHONE } from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const figure = (page, name) => page.locator(`[data-figure="${name}"] dd`);
const rating = async (page) => parseInt(await figure(page, "rating").textContent());
const read = (page, path) =>
  page.evaluate(async (url) => (await fetch(url)).json(), `/api/puzzles/${path}`);

/** The puzzle that the address names. */
async function shown(page) {
  await ready(page);
  return read(page, /puzzles\/(\d+)/.exec(page.url())[1]);
}

/** The first puzzle of the collection that `fits`. */
async function find(server, fits) {
  for (let number = 1; ; number++) {
    const puzzle = await (await fetch(`${server.url}/api/puzzles/${number}`)).json();
    if (fits(puzzle)) return puzzle;
  }
}

test("the difficulty follows the solver, and a puzzle counts once", async ({ page }) => {
  await hurry(page);
  await page.goto("/puzzles");
  const solved = [];
  for (let streak = 1; streak <= 5; streak++) {
    solved.push(await shown(page));
    await playLine(page, solved.at(-1).solution);
    await expect(verdict(page)).toHaveText("Solved");
    await expect(figure(page, "streak")).toHaveText(String(streak));
    await page.keyboard.press("Enter");
  }
  expect(solved[4].rating).toBeGreaterThan(solved[0].rating + 150);
  await ready(page);
  const earned = await rating(page);

  await page.goBack();
  await expect(page.locator("h1")).toHaveText(`Puzzle ${solved[4].number}`);
  await playLine(page, solved[4].solution);
  await expect(verdict(page)).toHaveText("Solved");
  expect(await rating(page)).toBe(earned);

  await page.getByLabel("Difficulty").selectOption("Deep sacrifice");
  await expect(page).toHaveURL(/grade=6/);
  const deep = await shown(page);
  await control(page, "Solution").click();
  await expect(coach(page)).toContainText("The first move gave up a board.");
  await expect(page.locator(".replay button")).toHaveText(["Start", ...deep.solution]);
  await expect(figure(page, "streak")).toHaveText("0");
  await expect(figure(page, "best")).toHaveText("5");
  await control(page, "Start").click();
  const before = deep.view.game.moves;
  await expect(page.locator(".stage")).toHaveAttribute("data-ply", String(before.length));
  await expect(page.getByRole("link", { name: "Analyse" })).toHaveAttribute(
    "href",
    `/analysis?moves=${[...before, ...deep.solution].join("-")}&at=${before.length}`,
  );
  expect(await seriousViolations(page)).toEqual([]);
});

test("a wrong move is refuted and costs rating, and hints lead to the cell", async ({
  page,
  server,
}) => {
  await hurry(page);
  const puzzle = await find(server, ({ winIn, view }) => winIn === 2 && !view.state.board.required);
  const [right] = puzzle.solution;
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`/puzzles/${puzzle.number}`);
  await move(
    page,
    puzzle.view.state.legal.find((other) => other !== right),
  );
  await expect(verdict(page)).toHaveText("Not that one");
  await expect(coach(page)).toContainText(/played .* (force a win|wins the game|a draw)/);
  expect(await rating(page)).toBeLessThan(650);
  expect(await seriousViolations(page)).toEqual([]);

  await control(page, "Try again").click();
  for (const [kind, at] of [
    ["target", /^\d$/],
    ["highlight", right[0]],
    ["highlight", right],
  ]) {
    await control(page, "Hint").click();
    await expect(page.locator(`.${kind}[data-tone=good]`).first()).toHaveAttribute("data-at", at);
  }
  await playLine(page, puzzle.solution);
  await expect(verdict(page)).toHaveText("Solved");
  await expect(figure(page, "streak")).toHaveText("0");
});

test("any move that wins at once ends a puzzle, and a hint ends a streak", async ({
  page,
  server,
}) => {
  const rival = ({ view, solution }) =>
    view.state.board.moves
      .map(({ board, cell, sends }) => sends === "end" && `${board}${cell}`)
      .find((text) => text && text !== solution[0]);
  const puzzle = await find(server, (it) => it.winIn === 1 && rival(it));
  await page.addInitScript(() => localStorage.setItem("ninefold.puzzles", '{"rating":"high"}'));
  await page.goto(`/puzzles/${puzzle.number}`);
  await move(page, rival(puzzle));
  await expect(verdict(page)).toHaveText("Solved");
  expect(await rating(page)).toBeGreaterThan(650);

  await control(page, "Next puzzle").click();
  const earned = await rating(page);
  await control(page, "Hint").click();
  await expect(figure(page, "streak")).toHaveText("0");
  expect(await rating(page)).toBeLessThan(earned);

  await page.goto("/puzzles/0");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("There is no such puzzle.");
});

test("the daily puzzle changes at the user's midnight, and keeps a streak", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, reducedMotion: "reduce", timezoneId: "Pacific/Auckland" });
  await hurry(page);
  for (const [date, streak] of [
    ["2030-01-01", 1],
    ["2030-01-02", 2],
    ["2030-01-04", 1],
  ]) {
    await page.addInitScript((now) => {
      window.RealDate ??= Date;
      window.Date = class extends window.RealDate {
        constructor() {
          super(now);
        }
      };
    }, `${date}T00:30:00+13:00`);
    await page.goto("/puzzles/daily");
    const { solution } = await read(page, `daily?day=${Date.parse(date) / 86_400_000}`);
    await playLine(page, solution);
    await expect(figure(page, "days")).toHaveText(String(streak));
  }
  await expect(page.getByRole("link", { name: "Daily puzzle: solved" })).toBeAttached();
  expect(await offScreen(page)).toEqual([]);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => offScreen(page)).toEqual([]);
});

test("a hint and then the solution cost a whole loss, even across a reload", async ({
  visitor,
}) => {
  const ratings = [];
  for (const steps of [
    ["Solution"],
    ["Hint", "Solution"],
    ["Hint", "reload", "Hint", "Solution"],
  ]) {
    const page = await visitor();
    await hurry(page);
    await page.goto("/puzzles/209");
    for (const step of steps)
      await (step === "reload" ? page.reload() : control(page, step).click());
    await expect(page.locator(".replay button").first()).toBeVisible();
    ratings.push(await rating(page));
  }
  expect(ratings[0]).toBeLessThan(650);
  expect(ratings).toEqual([ratings[0], ratings[0], ratings[0]]);
});

test("the daily puzzle counts for the day on which it was opened", async ({ visitor }) => {
  const page = await visitor({ reducedMotion: "reduce", timezoneId: "UTC" });
  const day = Date.parse("2030-01-02") / 86_400_000;
  const record = { rating: 900, streak: 0, best: 0, day: day - 1, days: 6, seen: [] };
  await page.addInitScript(
    (text) => localStorage.setItem("ninefold.puzzles", text),
    JSON.stringify(record),
  );
  await page.clock.setFixedTime("2030-01-02T23:59:00Z");
  await page.goto("/puzzles/daily");
  await ready(page);
  await page.clock.setFixedTime("2030-01-03T00:01:00Z");
  await control(page, "Hint").click();
  await playLine(page, (await read(page, `daily?day=${day}`)).solution);
  await expect(figure(page, "days")).toHaveText("7");
  await expect(page.getByRole("link", { name: "Daily puzzle", exact: true })).toBeVisible();
});

test("a hold is refuted, hinted at and held, on a phone", async ({ visitor, server }) => {
  const page = await visitor({ ...PHONE, reducedMotion: "reduce" });
  await hurry(page);
  const body = JSON.stringify({ themes: ["hold"], grade: 3, count: 50 });
  const drawn = await (await fetch(`${server.url}/api/puzzles/draw`, { method: "POST", body })).json();
  const { number, solution, view } = drawn.puzzles.find(({ winIn }) => winIn > 1);
  await page.goto(`/puzzles/${number}?theme=hold&grade=3`);
  await expect(verdict(page)).toHaveText("Hold the draw");
  expect(await offScreen(page)).toEqual([]);
  await move(
    page,
    view.state.legal.find((it) => it !== solution[0]),
  );
  await expect(coach(page)).toContainText(/can force a win|wins the game for/);
  await control(page, "Try again").tap();
  await control(page, "Hint").tap();
  await expect(coach(page)).toContainText("marked moves lose");
  await expect(page.locator(`.overlay[data-at="${solution[0]}"]`)).toHaveCount(0);
  await playLine(page, solution);
  await expect(coach(page)).toContainText("With best play from here, the game is a draw.");
  // This soon after the taps on the same spot, another would count as part of a double tap.
  await control(page, "Next puzzle").click();
  await expect(page.locator("h1")).not.toHaveText(`Puzzle ${number}`);
  expect(await shown(page)).toMatchObject({ theme: "hold", title: "Stop a win in 3" });

  await page.goto("/print?sheet=puzzles");
  await page.getByRole("combobox").selectOption("Stop a win in 2");
  await page.reload();
  const sheet = page.frameLocator("iframe");
  await expect(sheet.locator("h1").first()).toHaveText("Only one move holds");
  await expect(sheet.locator("h2").first()).toContainText("holds the draw");
});
