import { expect, seriousViolations, test } from "./fixtures.js";
import { control, openGame, overflow, PHONE } from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const MIDGAME = "51 15 59 95 55 11 12 21 13 31";
const LONG_NAME = "Wolfeschlegelsteinhausenberger";

test("a phone needs no scrolling to play, upright or on its side", async ({ visitor }) => {
  const page = await visitor(PHONE);
  for (const parts of [
    { rules: "dice,won=stay,tied=clear,tiebreak=boards", name: LONG_NAME },
    { moves: MIDGAME, name: LONG_NAME, winner: 0, by: "resignation" },
  ]) {
    await openGame(page, "", parts);
    for (const [width, height, leastBoard] of [
      [360, 640, 320],
      [360, 540, 270],
      [640, 360, 320],
      [640, 300, 270],
      [1024, 768, 560],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => overflow(page), `${width}×${height}`)
        .toEqual({ x: 0, y: 0, outside: [] });
      const board = await page.getByRole("grid").boundingBox();
      expect(board.width).toBeGreaterThan(leastBoard);
      expect(board.height).toBeCloseTo(board.width, 0);
    }
  }
  await page.setViewportSize(PHONE.viewport);
  await control(page, "Menu").tap();
  await page.getByRole("link", { name: "How to play" }).tap();
  await expect(page).toHaveTitle("How to play · Ninefold");
  expect((await overflow(page)).x).toBe(0);
});

test("the navigation fits at every width, and How to play is always in sight", async ({ page }) => {
  await page.goto("/how-to-play");
  const masthead = page.getByRole("banner");
  for (const width of [320, 801, 960, 961, 1185]) {
    await page.setViewportSize({ width, height: 700 });
    await expect(masthead.getByRole("link", { name: "How to play" })).toBeInViewport({ ratio: 1 });
    if (width <= 960) await control(page, "Menu").click();
    await expect(masthead.getByRole("link", { name: "Account" })).toBeInViewport({ ratio: 1 });
    expect(await masthead.evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
    await page.keyboard.press("Escape");
  }
});

for (const [colorScheme, dialogs] of [
  ["light", ["New game", "Keys", "Share"]],
  ["dark", ["New game", "Open", "Settings"]],
]) {
  test(`axe-core finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openGame(page, MIDGAME, { rules: "codingame", at: 9, score: "1-0" });
    expect(await seriousViolations(page)).toEqual([]);
    for (const name of dialogs) {
      await control(page, name).click();
      if (name === "New game" && colorScheme === "dark") {
        await page.getByLabel("Make your own").check();
        await page.locator("[value=claim]").check();
      }
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await seriousViolations(page), name).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await page.getByRole("link", { name: "How to play" }).click();
    await expect(page).toHaveTitle(/How to play/);
    expect(await seriousViolations(page)).toEqual([]);
  });
}

test("the theme and muting are remembered, and the page works without storage", async ({
  page,
  visitor,
}) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const tones = () =>
    page.evaluate(
      () =>
        new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(window.tones)))),
    );
  const move = async (page, text) => {
    await page.locator(`[data-cell="${text}"]`).click();
    await expect(page.locator(".move").last()).toHaveText(text);
  };
  await openGame(page);
  await move(page, "55");
  expect(await tones()).toBe(1);
  await control(page, "Settings").click();
  await page.getByLabel("Dark").check();
  await page.getByLabel("Muted").check();
  await page.reload();
  await move(page, "53");
  expect(await tones()).toBe(0);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  const locked = await visitor();
  await locked.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await locked.goto("/");
  await move(locked, "55");
});

test("the first board waits for no module that the page did not preload", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await page.route("**/api/view", () => {});
  await page.goto("/");
  await expect.poll(() => fetched).toContain("/api/view");
  const preloaded = await page
    .locator("[rel=modulepreload]")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(preloaded).toContain("/games/ultimate/board.js");
  const others = fetched.filter((path) => path.endsWith(".js") && !preloaded.includes(path));
  expect(others).toEqual(["/browser-check.js"]);
});
