import { expect, seriousViolations, test } from "./fixtures.js";
import { post, startRated } from "./online.js";
import { cell, control, detail, headline, openGame, PHONE } from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** X has two in a row in the centre board and is sent there: 53 wins. */
const MATCH_POINT = { rules: "first-board", moves: "51-15-52-25" };

const value = (page) => page.locator(".engine .value");
const tree = (page) => page.locator(".move-tree");
const dialog = (page) => page.getByRole("dialog");
const overlays = (page, kind) => page.locator(`.analysis .overlay.${kind}`);
const atPly = (page, ply) =>
  expect(page.locator(".analysis")).toHaveAttribute("data-ply", String(ply));

/** Turns the engine off before the first page, for tests that are not about it. */
const withoutEngine = (page) =>
  page.addInitScript(() => localStorage.setItem("ninefold.engine", "false"));

async function analyse(page, parts = {}) {
  await page.goto(`/analysis?${new URLSearchParams(parts)}`);
  await expect(page.getByRole("grid")).toBeVisible();
}

async function play(page, ply, ...moves) {
  for (const [i, move] of moves.entries()) {
    await cell(page, move).click();
    await atPly(page, ply + i + 1);
  }
}

async function paste(page, text) {
  await control(page, "Open").click();
  await dialog(page).getByRole("textbox").fill(text);
  await dialog(page).getByRole("button", { name: "Open" }).click();
}

/** The record and the link that Share gives. */
async function shared(page) {
  await control(page, "Share").click();
  const record = await page.getByRole("textbox", { name: "Record" }).inputValue();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return { record, link };
}

test("variations and comments survive a reload, a link and a record", async ({ page }) => {
  await withoutEngine(page);
  await analyse(page);
  await play(page, 0, "55", "53", "35");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await atPly(page, 1);
  await play(page, 1, "51", "15");
  await page.keyboard.press("KeyT");
  await page.keyboard.type("<b>Quiet</b> & {sure}: 100%");
  await page.getByRole("combobox", { name: "Mark" }).selectOption("!?");
  const moves = "1. 55 53 (1... 51 2. 15!? {<b>Quiet</b> & {sure\\}: 100%}) 2. 35 *";

  await page.reload();
  await expect(tree(page).locator(".variation [aria-current]")).toHaveText("2.15!?");
  await expect(tree(page).locator(".comment")).toHaveText("<b>Quiet</b> & {sure}: 100%");
  const { record, link } = await shared(page);
  expect(record).toContain(moves);

  for (const text of [record, link]) {
    await control(page, "New").click();
    await atPly(page, 0);
    await paste(page, text);
    await atPly(page, 3);
    expect((await shared(page)).record).toBe(record);
  }

  await control(page, "Promote").click();
  await tree(page).getByRole("button", { name: "1… 53" }).click();
  await control(page, "Delete").click();
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await atPly(page, 1);
  await page.goto("/analysis");
  await expect(tree(page).getByRole("button")).toHaveText(["1.55", "51", "2.15!?"]);
});

test("the evaluation deepens, proves a win, and maps every legal move", async ({ page }) => {
  await analyse(page, { moves: "55" });
  await expect(page.locator(".engine")).toHaveAttribute("data-effort", "4");
  await expect(page.locator(".engine .effort")).toContainText(/Depth \d+/);
  await expect(control(page, "Go deeper")).toBeVisible();
  await expect(page.locator(".best-lines li")).toHaveCount(3);

  await analyse(page, MATCH_POINT);
  await expect(value(page)).toHaveText("X wins in 1");
  await expect(page.locator(".engine .effort")).toContainText("counting only X’s moves");
  await expect(page.getByRole("img", { name: /X wins 100%, draw 0%/ })).toBeVisible();
  await page.getByRole("switch", { name: "Heat map" }).click();
  await expect(overlays(page, "heat")).toHaveCount(7);
  await expect(page.locator('.overlay.label[data-at="53"]')).toHaveText("W1");
  expect(await seriousViolations(page)).toEqual([]);
  await control(page, "Play 53: X wins in 1").click();
  await expect(value(page)).toHaveText("X has won");
  await expect(detail(page)).toHaveText("X wins by taking the first board.");
});

test("one click after a game reviews it, and a mistake can be tried again", async ({ page }) => {
  await openGame(page, "51-15-52-25-59", { rules: "first-board", winner: 1, by: "resignation" });
  await control(page, "Review").click();
  const points = page.getByRole("list", { name: "Turning points" });
  await points.getByRole("button", { name: /^3\. 59/ }).click();
  await expect(headline(page)).toHaveText(/^X’s 59 is a (mistake|blunder)$/);
  await expect(detail(page)).toHaveText("X could have won the game at once.");
  await expect(page.locator('.overlay[data-tone="good"]')).toHaveCount(0);
  await expect(page.locator(".accuracy b")).toHaveText([/^\d+%$/, /^\d+%$/]);
  expect(await seriousViolations(page)).toEqual([]);

  await control(page, "Try again").click();
  await expect(headline(page)).toHaveText("Find a better move for X");
  await expect(points).toBeHidden();
  await expect(page.locator(".best-lines li")).toHaveCount(0);
  await expect(page.locator('.overlay[data-tone="good"]')).toHaveCount(0);
  await cell(page, "59").click();
  await expect(detail(page)).toHaveText("59 is the move of the game. Try another.");
  await cell(page, "58").click();
  await expect(detail(page)).toHaveText("58 is a blunder.");
  await cell(page, "53").click();
  await expect(headline(page)).toHaveText("Yes: 53 is the best move");

  await page.getByRole("slider").focus();
  await page.keyboard.press("Home");
  await atPly(page, 0);
  await control(page, "Add the review to the moves").click();
  await expect(tree(page).locator(".comment").last()).toBeVisible();
  await expect(detail(page)).toContainText("are now among the moves");
  const { record } = await shared(page);
  expect(record).toMatch(/59\?+\s\{X could have won the game at once\.\}\s\(3\. 53\)\s0-1/);
});

test("the better move waits to be asked for, and Try again agrees with its figures", async ({
  page,
}) => {
  await withoutEngine(page);
  const moves =
    "57-76-63-37-75-59-99-92-27-73-35-53-39-91-19-93-31-12-29-18-82-26-62-24-49-15-51-56";
  await analyse(page, { moves, review: 1 });
  await page.getByRole("button", { name: /^14\. 51 ?\?\? Blunder/ }).click();
  await expect(detail(page)).toHaveText(/O can now win the game in the centre board\.$/);
  await control(page, "Show why").click();
  await expect(headline(page)).toHaveText("Likely after 51: 1 of 2");
  await control(page, "Step on").click();
  await atPly(page, 28);
  await expect(page.locator('.overlay[data-tone="good"]')).toHaveCount(0);
  await control(page, "Show the better move").click();
  await expect(headline(page)).toHaveText(/^Better was \d\d: 1 of 2$/);
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText(/: 2 of 2$/);
  await expect(page).not.toHaveURL(/line=/);
  await page.locator("[data-legal]").first().click();
  await expect(page).toHaveURL(/#line=26:\d\d-\d\d-\d\d&/);

  /** X's points in 100, from the first figure in a text. */
  const points = (text) => {
    const [, mark, share] = /([XO]) (\d+)%/.exec(text) ?? [0, "X", 50];
    return mark === "X" ? Number(share) : 100 - share;
  };
  const row = page.getByRole("button", { name: /^13\. 49/ });
  const best = points(await row.locator("span").last().textContent());
  await control(page, "Try again at 13. 49").click();
  await atPly(page, 24);
  const cells = page.locator("[data-legal]");
  const verdicts = [];
  for (const move of await cells.evaluateAll((all) => all.map((it) => it.dataset.cell))) {
    await control(page, "Back to game").click();
    await control(page, "Try again at 13. 49").click();
    await expect(detail(page)).toContainText("The game went 49");
    await cell(page, move).click();
    await expect(detail(page)).toHaveText(new RegExp(`^(After it|${move} is)`));
    const said = await headline(page).textContent();
    if (!said.startsWith("Yes")) continue;
    const gain = points(await detail(page).textContent()) - best;
    verdicts.push(said);
    expect(gain, said).toBeGreaterThan(-5);
    expect(said.includes("beats"), said).toBe(gain > 0);
  }
  expect(verdicts.filter((said) => said.includes("the review chose"))).toHaveLength(1);
});

test("annotations outlast whatever is opened after them", async ({ page }) => {
  await withoutEngine(page);
  await analyse(page, { moves: "55-53" });
  await page.getByRole("textbox", { name: /^Comment/ }).fill("Mine");
  const comment = tree(page).locator(".comment");
  await paste(page, "55 53");
  await expect(comment).toHaveCount(0);
  await page.goBack();
  await expect(comment).toHaveText("Mine");

  await page.getByRole("link", { name: "Openings" }).click();
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await atPly(page, 0);
  await page.getByRole("link", { name: "Analysis", exact: true }).click();
  await expect(comment).toHaveText("Mine");

  // Work on something else takes its place, and it can still be opened.
  await analyse(page, { moves: "11" });
  await play(page, 1, "15");
  await page.goto("/analysis");
  await atPly(page, 2);
  await control(page, "My analyses").click();
  await control(page, "55 53 2 moves · 1 note").click();
  await expect(comment).toHaveText("Mine");
});

test("Try again shows nothing that holds the answer, even once it is among the moves", async ({
  page,
}) => {
  await analyse(page, { ...MATCH_POINT, moves: "51-15-52-25-59", review: 1 });
  const points = page.getByRole("list", { name: "Turning points" });
  await expect(points).toContainText("where X can win the game.");
  await expect(points).not.toContainText("53");
  await control(page, "Add the review to the moves").click();
  await expect(tree(page)).toContainText("53");
  await page.keyboard.press("KeyR");
  await control(page, "Try again at 3. 59").click();
  await atPly(page, 4);
  for (const key of ["KeyB", "KeyH", "KeyT"]) await page.keyboard.press(key);
  await cell(page, "58").click();
  await expect(detail(page)).toHaveText("58 is a blunder.");
  const told = await page.locator(".analysis-panel").ariaSnapshot();
  expect(told).not.toMatch(/53|centre|win|Play from here/);
  const marked = await page.locator(".analysis .overlay").evaluateAll((all) => {
    return all.map((it) => it.dataset.at);
  });
  expect(marked).toEqual(["59", "58"]);
});

test("analyses are named, renamed, deleted and brought back, and none is written over", async ({
  page,
}) => {
  await withoutEngine(page);
  await page.goto("/games");
  await page.evaluate(() => {
    localStorage.setItem("ninefold.analysis", '"/analysis?moves=55-53&levels=0-0"');
    localStorage.setItem("ninefold.earlier:analysis", '["/analysis?moves=11&levels=0-0"]');
  });
  const rows = page.getByRole("list", { name: "My analyses" }).getByRole("listitem");
  async function name(text) {
    await page.getByRole("textbox", { name: "Name" }).fill(text);
    await page.keyboard.press("Enter");
  }
  await page.goto("/analysis");
  await atPly(page, 2);
  await control(page, "Name this analysis").click();
  await name("<i>Trap</i>");
  await expect(detail(page)).toHaveText("Kept as “<i>Trap</i>”.");
  const old = page.url();
  await play(page, 2, "35");
  expect((await shared(page)).link).not.toContain("kept");
  await page.reload();
  await expect(control(page, "Rename <i>Trap</i>")).toBeVisible();

  await page.goto(old);
  await expect(detail(page)).toContainText("not the kept version");
  await play(page, 2, "31", "15");
  await control(page, "My analyses").click();
  await expect(rows).toHaveText(["<i>Trap</i> 3 moves", "55 53 31 15 4 moves", "11 1 move"]);
  expect(await seriousViolations(page)).toEqual([]);
  await control(page, "Rename 11").click();
  await name("Corner");
  await control(page, "Delete Corner").click();
  await control(page, "Undo").click();
  await control(page, "Delete 55 53 31 15").click();
  await page.reload();
  await control(page, "My analyses").click();
  await expect(rows).toHaveText(["Corner 1 move", "<i>Trap</i> 3 moves"]);
  await control(page, "<i>Trap</i> 3 moves").click();
  await atPly(page, 3);

  await page.keyboard.press("ArrowLeft");
  await atPly(page, 2);
  await control(page, "Play from here").click();
  await expect(page).toHaveURL(/\/\?moves=55-53&levels=0-\d/);
  await page.goBack();
  await atPly(page, 2);
});

test("a finished game, the book and a puzzle that is given up offer to play on", async ({
  page,
}) => {
  await openGame(page, "55-53-35-51", { winner: 1, by: "resignation", at: 3 });
  await control(page, "Play from here").click();
  await expect(page).toHaveURL(/\/\?moves=55-53-35&levels=\d-0/);

  await page.goto("/openings?moves=55");
  await page.getByRole("link", { name: "Play from here" }).click();
  await expect(page).toHaveURL(/\/\?moves=55&levels=\d-0/);

  await page.goto("/puzzles/1");
  const start = await page.locator(".stage[data-movable]").getAttribute("data-ply");
  await expect(control(page, "Play from here")).toHaveCount(0);
  await control(page, "Solution").click();
  await control(page, "Play from here").click();
  await expect(page).toHaveURL(new RegExp(`/\\?moves=(\\d\\d-?){${start}}&levels`));
});

test("a move after a resignation is analysis, and the result stays", async ({ page }) => {
  await withoutEngine(page);
  await analyse(page, { moves: "55-53-35", winner: 0, by: "resignation" });
  await play(page, 3, "51");
  await expect(tree(page).locator(".result + .variation")).toHaveText("2…51");
  const { record } = await shared(page);
  expect(record).toContain('[Termination "resignation"]');
  expect(record).toContain("2. 35 (2. 35 51) 1-0");

  await control(page, "Promote").click();
  await expect(detail(page)).toContainText("result is gone");
  expect((await shared(page)).record).toBe('[Rules "standard"]\n\n1. 55 53 2. 35 51 *\n');
  await page.goBack();
  await expect(tree(page).locator(".result")).toHaveText("O resigned.");
});

test("the editor sets up a position, and says why one cannot be", async ({ page }) => {
  await analyse(page, { moves: "55" });
  await control(page, "Edit").click();
  const text = page.getByRole("textbox", { name: "Position text" });
  await control(page, "Clear the board").click();
  for (const place of ["11", "12"]) await cell(dialog(page), place).click();
  await page.getByRole("group", { name: "Place" }).getByRole("radio", { name: "O" }).check();
  await cell(dialog(page), "98").focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("combobox", { name: "Must play in" }).selectOption("1");
  await dialog(page).getByText("Rules: Standard").click();
  await dialog(page).locator('input[value="first-board"]').check();
  const position = `XX......./${"........./".repeat(7)}........O X 1`;
  await expect(text).toHaveValue(position);
  expect(await seriousViolations(page)).toEqual([]);

  await text.fill(position.replace("XX.......", "XXXOOO..."));
  await expect(dialog(page).getByRole("alert")).toContainText("lines for both players");
  await control(page, "Analyse").click();
  await text.fill(position);
  await control(page, "Analyse").click();
  await expect(value(page)).toHaveText("X wins in 1");
  await page.goBack();
  await atPly(page, 1);
});

test("other tools' notations open, with a choice between two readings", async ({ page }) => {
  await withoutEngine(page);
  await analyse(page);
  await paste(page, "https://uttt.ai/?actions=x40o38");
  await expect(tree(page).getByRole("button")).toHaveText(["1.55", "53"]);
  await expect(detail(page)).toContainText("uttt.ai");

  await paste(page, "3x5/9/9/9/9/9/9/9/9 o");
  await expect(page.locator(".readings button")).toHaveCount(2);
  await page.getByRole("button", { name: /groups are rows/ }).click();
  await expect(cell(page, "21")).toHaveAccessibleName(/: X\./);

  await paste(page, "55 53 45");
  await expect(dialog(page).getByRole("alert")).toContainText("X was sent to board 3");
  await page.goto("/analysis?moves=55-53#line=1:11");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("O was sent to board 5");
});

test("a game of dice keeps its rolls in every line", async ({ page }) => {
  await withoutEngine(page);
  await analyse(page, { rules: "dice", moves: "55-11", rolls: "7-2-5", at: 1 });
  await play(page, 1, "99");
  await page.getByRole("combobox", { name: "Roll" }).selectOption("3");
  await expect(detail(page)).toContainText("= 3. Play in the top left board.");
  await play(page, 2, "12");
  await page.reload();
  expect((await shared(page)).record).toMatch(
    /1\. 7:55 2:11 \(1\.\.\. 2:99 2\. 3:12 \d+:\) 2\. 5:/,
  );
});

test("there is no help in one's own rated game, even mirrored", async ({ page, visitor }) => {
  const { address } = await startRated(page, await visitor());
  await analyse(page, { moves: "55-59", review: 1 });
  await expect(page.locator(".engine .effort")).toContainText("your own online game");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("your own online game");
  await expect(page.locator(".best-lines li")).toHaveCount(0);

  await control(page, "Play from here").click();
  await expect(detail(page)).toContainText("your own online game");
  await post(page, address.replace("/game/", "/api/games/"), { type: "resign" });
  await paste(page, new URL(address, page.url()).href);
  await expect(tree(page).getByRole("button")).toHaveText(["1.55", "51"]);
  await expect(page.locator(".best-lines li")).toHaveCount(3);
});

test("the opening book leads from 15 first moves to the analysis board", async ({ page }) => {
  await withoutEngine(page);
  await page.goto("/openings");
  const rows = page.locator(".book tbody tr");
  await expect(rows).toHaveCount(15);
  await expect(page.locator(".overlay.label")).toHaveCount(81);
  expect(await seriousViolations(page)).toEqual([]);
  await page.locator('input[value="codingame"]').check();
  await expect(page).toHaveURL(/rules=codingame/);
  await page.getByRole("link", { name: "55", exact: true }).click();
  await expect(rows).toHaveCount(2);
  await cell(page, "59").click();
  await expect(page.locator(".book caption")).toHaveText("X’s best answers");
  await rows.first().getByRole("link").first().click();
  await atPly(page, 3);
  await expect(page).toHaveURL(/analysis\?rules=codingame&moves=55-59-9/);
});

test("a phone shows the board and its controls, either way up", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await analyse(page, { ...MATCH_POINT, review: 1 });
  await expect(page.getByRole("slider")).toBeVisible();
  for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(control(page, "Share")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole("list", { name: "Turning points" }).getByText("win the game").click();
  await expect(detail(page)).toContainText("win the game");
  for (const part of [page.getByRole("grid"), detail(page), control(page, "Show why")])
    await expect(part).toBeInViewport({ ratio: 1 });
});
