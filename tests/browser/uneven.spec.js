// Uneven players and clocks on one device.

import { expect, seriousViolations, test } from "./fixtures.js";
import { atPly, cell, control, detail, headline, openGame, overflow, PHONE } from "./playing.js";

const marks = (page, mark) => page.locator(`.game .cells [data-mark="${mark}"]`);
const clocks = (page) => page.getByRole("timer");
const pick = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true });
const EMPTY = ".........";
const position = (boards, rest) =>
  `${[..."123456789"].map((board) => boards[board] ?? EMPTY).join("/")} ${rest}`;

async function resign(page) {
  await control(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

test("help follows its player through rematches, and adapts", async ({ page }) => {
  await page.goto("/?levels=0-0&name=Ada&name=Ben&score=0-1");
  await resign(page);
  await control(page, "Rematch").click();
  await expect(pick(page, "Marks that Ada starts with", "3")).toBeChecked();
  await page.keyboard.press("Enter");
  await expect(marks(page, "O")).toHaveCount(3);

  await cell(page, "52").click();
  await atPly(page, 1);
  await page.reload();
  await expect(page.locator(".player.seat-1")).toContainText("AdaHead start: 3");
  await resign(page);
  await control(page, "Rematch").click();
  await expect(page.getByRole("dialog")).toContainText("4 instead of 3");
  await control(page, "Start game").click();
  await expect(marks(page, "X")).toHaveCount(4);
  await page.goBack();
  await control(page, "Analyse").click();
  await expect(page.locator('.analysis .cells [data-mark="O"]')).toHaveCount(3);
  await page.goBack();

  await control(page, "New game").click();
  await pick(page, "Kind of help", "Free moves").check();
  await page.getByRole("radio", { name: /^Dice/ }).check();
  await control(page, "Start game").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("do not go with");
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole("radio", { name: /^CodinGame/ }).check();
  await control(page, "Start game").click();
  await expect(page.locator(".who small")).toHaveText([/0 free moves/, /2 free moves/]);
  await page.locator(".rules-note button").click();
  await expect(page.getByRole("dialog")).toContainText("X starts with 0 free moves, and O with 2");
  await page.keyboard.press("Escape");
  await resign(page);
  await control(page, "Rematch").click();
  await expect(pick(page, "Free moves for Ada", "1")).toBeChecked();
  await control(page, "Start game").click();
  await expect(page.locator(".who small")).toHaveText([/1 free move/, /0 free moves/]);

  await control(page, "New game").click();
  await pick(page, "Extra help for", "Nobody").check();
  await control(page, "Start game").click();
  await expect(control(page, "Rules: CodinGame")).toBeVisible();
  expect(page.url()).not.toMatch(/start|handicap/);
});

test("one side is warned before it gives a board away, on a phone", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, hasTouch: false });
  const start = position({ 1: "OO.......", 2: "XX......." }, "X 5");
  await openGame(page, "", { start, handicap: "X-marks-0-warn", clock: "300-0" });
  const box = await page.getByRole("grid").boundingBox();
  await cell(page, "51").click();
  await expect(page.locator(".prompt p")).toHaveText(
    "Careful: O could then win the top left board.",
  );
  await expect(page.locator('.overlay[data-tone="bad"]')).toHaveAttribute("data-at", "1");
  expect(await overflow(page)).toEqual({ x: 0, y: 0, outside: [] });
  expect(await page.getByRole("grid").boundingBox()).toEqual(box);
  await control(page, "Think again").click();
  await atPly(page, 0);
  await cell(page, "51").click();
  await control(page, "Play it").click();
  await atPly(page, 1);
  await expect(page.locator('.overlay[data-tone="bad"]')).toHaveCount(0);
  await control(page, "Undo").click();
  await atPly(page, 0);
  await cell(page, "53").click();
  await atPly(page, 1);
  await cell(page, "32").click();
  await atPly(page, 2);
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => overflow(page)).toEqual({ x: 0, y: 0, outside: [] });
    for (const name of ["Online", "Learn", "Puzzles", "Analysis"])
      await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
  }
});

test("clocks run, pause, outlast a reload and an undo, and end the game", async ({ page }) => {
  await page.clock.install();
  await openGame(page, "", { levels: "0-0" });
  await control(page, "New game").click();
  await pick(page, "Clock", "3+2").check();
  await control(page, "Start game").click();
  await expect(clocks(page)).toHaveText(["3:00", "3:00"]);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const play = async (move, ply) => (await cell(page, move).click(), atPly(page, ply));

  await play("55", 1);
  await page.clock.runFor(20_000);
  await play("53", 2);
  await page.clock.runFor(30_000);
  await page.keyboard.press("KeyP");
  await page.clock.runFor(60_000);
  await expect(clocks(page)).toHaveText(["2:30", "2:42"]);

  await control(page, "Resume").click();
  await page.clock.runFor(10_000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(60_000);
  await control(page, "Resume").click();
  await page.clock.runFor(5000);
  await page.reload();
  await expect(clocks(page)).toHaveText(["2:15", "2:42"]);

  await control(page, "Undo").click();
  await expect(clocks(page)).toHaveText(["3:00", "3:00"]);
  await control(page, "Redo").click();
  await expect(clocks(page)).toHaveText(["2:15", "2:42"]);
  await control(page, "Resume").click();
  await page.clock.fastForward(135_000);
  await expect(detail(page)).toHaveText("Player 1 ran out of time.");
  await expect(clocks(page)).toHaveText(["0:00.0", "2:42"]);
  await page.clock.resume();
  await control(page, "Share").click();
  await expect(page.getByLabel("Record")).toHaveValue(/"180\+2".*MoveTimes "0 20".*time forfeit/s);

  // X's boards cross every line, so O cannot win.
  const won = "XXX......";
  await openGame(page, "", {
    start: position({ 1: won, 3: won, 5: won, 8: won, 4: won }, "X -"),
    clock: "3-0",
  });
  await control(page, "Start clock").click();
  await page.clock.fastForward(3000);
  await expect(headline(page)).toHaveText("Draw");
  await page.reload();
  await expect(detail(page)).toContainText("could no longer win");
});

test("a move of the list shows on the board, and a game goes on from any position", async ({
  page,
}) => {
  const shown = page.locator(".overlay.highlight");
  await openGame(page, "55 53 35 51", { at: 3 });
  await page.locator(".move").last().hover();
  await expect(page.locator(".overlay.ghost")).toHaveAttribute("data-at", "51");
  await page.mouse.move(0, 0);
  await expect(shown).toHaveCount(0);
  await page.getByRole("region", { name: "Moves" }).press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(shown).toHaveAttribute("data-at", "53");

  const coordinate = () =>
    cell(page, "74").evaluate((it) => getComputedStyle(it, "::before").content);
  expect(await coordinate()).toBe("none");
  await control(page, "Settings").click();
  await pick(page, "Coordinates on the board", "On").check();
  await page.keyboard.press("Escape");
  expect(await coordinate()).toBe('"74"');

  await control(page, "New game").click();
  await pick(page, "Opponent", "Computer").check();
  await page.getByRole("switch", { name: "Go on from this position" }).click();
  await control(page, "Start game").click();
  await atPly(page, 4);

  await page.goto("/analysis?moves=55-53-35");
  await page.getByRole("button", { name: "1… 53" }).hover();
  await expect(page.locator('.overlay.highlight[data-tone="O"]')).toHaveAttribute("data-at", "53");
  await page.goto("/?game=cube&moves=b5a1-a1c9");
  await page.locator(".move").first().hover();
  await expect(page.locator('[data-cube="b5"] [data-outlined]')).toHaveAttribute("data-cell", "a1");
  await page.mouse.move(0, 0);
  await expect(page.locator("[data-cube]")).toHaveAttribute("data-cube", "c9");
});
