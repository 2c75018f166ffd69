import { expect, seriousViolations, test } from "./fixtures.js";
import { faultyLine, signUp, startGame } from "./online.js";
import { atPly, cell, control, detail, keys, movesShown, overflow, PHONE } from "./playing.js";

const CALM = { reducedMotion: "reduce" };
test.use({ contextOptions: CALM });

const FITS = { x: 0, y: 0, outside: [] };

/** A short game of each kind that the first player wins, and how. */
const WINS = {
  classic: ["5 1 9 3 2 7 8", "X wins with three in a row."],
  qubic: ["141 111 232 344 323 432 414", "X wins with four in a line."],
  cube: [
    "a1c1 c1a1 a1c2 c2a1 a1c3 c3a2 a2c4 c4a2 a2c5 c5a2 a2c6 c6a3 a3c7 c7a3 a3c8 c8a3 a3c9",
    "X wins with three cubes in a line.",
  ],
};

const spoken = (page) => page.getByRole("log");
const smallCube = (page, cube) => page.locator(`[aria-label="The big cube"] [data-cell="${cube}"]`);
const largeCell = (page, cell) => page.locator(`[data-cube] [data-cell="${cell}"]`);
const myTurn = (page, ply) => page.waitForSelector(`.game[data-movable][data-ply="${ply}"]`);

async function open(page, query) {
  await page.goto(`/?${query}`);
  await page.waitForSelector(".game");
}

async function pressAll(page, codes) {
  for (const code of codes) await page.keyboard.press(code);
}

/** Plays any game's move by keys alone. Cube's first move names its cube. */
function typeMove(page, move, { side = "left", free = false } = {}) {
  if (/^\d+$/.test(move)) return page.keyboard.type(move);
  const square = (sign) => ({ a: 2, b: 5, c: 8 })[sign] ?? Number(sign);
  return pressAll(
    page,
    [...move.slice(free ? 0 : 2)].map((sign) => keys[side](square(sign))),
  );
}

/** Waits until one of the pages may move after `ply`, and gives its first legal move; null at the end. */
async function nextMover(pages, ply) {
  const look = (page) =>
    page.evaluate(() => ({
      ...document.querySelector(".game").dataset,
      over: Boolean(document.querySelector(".status[data-over]")),
      move: document.querySelector("[data-legal]")?.dataset.cell,
    }));
  let turn;
  const find = async () => {
    const seen = await Promise.all(pages.map(async (page) => ({ page, ...(await look(page)) })));
    turn = seen.find((it) => it.over || (it.move && Number(it.ply) > ply));
    return Boolean(turn);
  };
  await expect.poll(find, { intervals: [40] }).toBe(true);
  return turn.over ? null : turn;
}

/** Makes the first legal move for the people on these pages, until the game ends. */
async function playOut(pages, ply = -1) {
  for (let turn; (turn = await nextMover(pages, ply)); ply = Number(turn.ply))
    await cell(turn.page, turn.move).click();
}

test("More games leads to each game's rules, and Play still leads to Ultimate", async ({
  page,
}) => {
  await page.goto("/games");
  await expect(page.locator("main h2")).toHaveText(["Party Four", "Qubic", "Cube", "Classic"]);
  expect(await seriousViolations(page)).toEqual([]);
  for (const title of ["Party Four", "Qubic", "Cube", "Classic"]) {
    await page.getByRole("link", { name: "More games" }).click();
    await page.getByRole("link", { name: `Rules: ${title}` }).click();
    await expect(page.locator("h1")).toHaveText(title);
    await expect(page.locator('.steps svg[role="img"]')).toHaveCount(4);
  }

  await page.getByRole("link", { name: "Play the computer" }).click();
  await cell(page, "5").click();
  await myTurn(page, 2);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.locator(".game")).toHaveAttribute("data-game", "ultimate");
  await page.getByRole("link", { name: "More games" }).click();
  await page.getByRole("link", { name: "Continue: Classic" }).click();
  await atPly(page, 2);
});

test("Classic: the top level punishes careless play", async ({ page }) => {
  await open(page, "game=classic&levels=0-8");
  await playOut([page]);
  await expect(detail(page)).toHaveText("O wins with three in a row.");
  await expect(page.locator(".winning .strike")).not.toHaveCount(0);
});

test("Qubic: lines, a cube that turns and takes clicks, keys and undo", async ({ page }) => {
  await open(page, "game=qubic");
  await cell(page, "111").hover();
  await expect(page.locator(".ray")).toHaveCount(7);
  await cell(page, "112").hover();
  await expect(page.locator(".ray")).toHaveCount(4);

  await cell(page, "141").click();
  await myTurn(page, 1);
  await page.keyboard.type("15");
  await expect(detail(page)).toHaveText("Layers, rows and columns go from 1 to 4.");
  await page.keyboard.type("41");
  await expect(detail(page)).toHaveText("That cell is taken.");
  await page.keyboard.type("111232344");
  await myTurn(page, 4);
  await expect(cell(page, "323")).toHaveAccessibleName(
    "layer 3, row 2, column 3: empty, playable. In line with 2 X.",
  );

  const cube = page.getByRole("slider", { name: "Turn the cube" });
  const { x, y, width, height } = await cube.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 100, y + height / 2);
  await page.mouse.up();
  await expect(cube).toHaveAttribute("aria-valuenow", "80");
  await cube.press("ArrowRight");
  await expect(cube).toHaveAttribute("aria-valuenow", "70");

  // Wherever the turned cube draws a cell's faint mark, a click there plays that cell.
  await cell(page, "323").hover();
  const ghost = await page.locator(".space .ghost").boundingBox();
  await page.mouse.click(ghost.x + ghost.width / 2, ghost.y + ghost.height / 2);
  await expect(spoken(page)).toContainText("X played layer 3, row 2, column 3.");
  expect(await seriousViolations(page)).toEqual([]);

  await page.keyboard.type("432");
  await myTurn(page, 6);
  await cell(page, "424").focus();
  await pressAll(page, ["ArrowUp", "Enter"]);
  await expect(detail(page)).toHaveText(WINS.qubic[1]);
  await page.keyboard.press("Backspace");
  await page.reload();
  await myTurn(page, 6);
});

test("Cube: a phone plays it to the end, and looks into other cubes", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, ...CALM });
  const moves = WINS.cube[0].split(" ");
  await open(page, "game=cube");
  await smallCube(page, "a1").tap();
  await largeCell(page, "c1").tap();
  await expect(detail(page)).toHaveText("Tap again to play. Sends O to cube c1.");
  await largeCell(page, "c1").tap();
  await expect(page.getByRole("grid", { name: "Cube c1" })).toBeVisible();
  expect((await largeCell(page, "a1").boundingBox()).width).toBeGreaterThan(30);

  await smallCube(page, "a1").tap();
  await expect(smallCube(page, "a1")).toHaveAccessibleName("Cube a1: X in c1.");
  await largeCell(page, "b5").tap();
  await expect(detail(page)).toHaveText("You were sent to cube c1.");
  expect(await overflow(page)).toEqual(FITS);
  expect(await seriousViolations(page)).toEqual([]);

  for (const [ply, move] of [...moves.entries()].slice(1)) {
    await myTurn(page, ply);
    await typeMove(page, move, { side: ply % 2 ? "right" : "left" });
    if (ply === 4) await expect(spoken(page)).toContainText("That wins the cube.");
  }
  await expect(detail(page)).toHaveText(WINS.cube[1]);
});

test("Cube: arrows pick a cube and a cell, and the computer answers", async ({ page }) => {
  await open(page, "game=cube&levels=0-3");
  await pressAll(page, ["ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "Enter"]);
  await myTurn(page, 2);
  await expect(movesShown(page)).toHaveText(["b2b4", /^b4/]);
  await expect(largeCell(page, "b4")).toBeFocused();
  await page.keyboard.press("KeyH");
  await expect(detail(page)).toContainText("Hint: cube");
  await page.keyboard.press("Enter");
  await myTurn(page, 4);
});

test("Party Four: any mix of players, two discs a turn, and a record", async ({ page }) => {
  await open(page, "game=party-four");
  await expect(page.locator(".player")).toHaveCount(4);
  await page.keyboard.press("KeyN");
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByLabel("Blue’s name").fill("Ada");
  await page.getByLabel("Who plays Green").selectOption("Computer, level 5");
  await control(page, "Start game").click();
  await expect(page.locator(".player bdi")).toHaveText(["Ada", "Player 2", "Computer"]);

  await expect(page.locator(".halves [data-now]")).toHaveText("Home");
  await cell(page, "24").click();
  await expect(detail(page)).toHaveText("Your first disc goes in your home board.");
  await page.keyboard.type("4");
  await expect(detail(page)).toHaveText("Blue’s second disc: in any other board.");
  await expect(page.locator(".halves [data-now]")).toHaveText("Away");
  await page.keyboard.type("1");
  await expect(detail(page)).toHaveText("Your second disc goes in any board but your own.");
  await page.keyboard.type("34414");
  await myTurn(page, 6);
  await expect(cell(page, "14")).toHaveAccessibleName(
    /^Blue’s board, column 4: from the bottom, Blue, Orange/,
  );
  expect(await seriousViolations(page)).toEqual([]);
  await control(page, "Undo").click();
  await myTurn(page, 3);

  await playOut([page]);
  const ending = await detail(page).textContent();
  expect(ending).toMatch(/wins with four in a row\.$/);
  await control(page, "Share").click();
  const record = await page.getByRole("textbox", { name: "Record" }).inputValue();
  expect(record).toContain(`[Result "${ending.split(" ")[0]}"]`);
  await open(page, "moves=55");
  await control(page, "Open").click();
  await page.getByRole("textbox").fill(record);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect(detail(page)).toHaveText(ending);
  await expect(page.locator(".player bdi")).toHaveText(["Ada", "Player 2", "Computer"]);
});

test("Party Four: eight fit a phone, where a tap brings a board closer", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, ...CALM });
  await open(page, "game=party-four&rules=players=8&moves=14");
  const symbols = await page
    .locator(".player .disc path")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  expect(new Set(symbols).size).toBe(8);
  await cell(page, "82").tap();
  expect((await cell(page, "82").boundingBox()).width).toBeGreaterThan(28);
  await cell(page, "83").tap();
  await cell(page, "83").tap();
  await expect(movesShown(page)).toHaveText(["14", "83"]);
  expect(await overflow(page)).toEqual(FITS);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => overflow(page)).toEqual(FITS);
});

test("Classic, Qubic and Cube are played online to the end, over a line that drops", async ({
  page: ada,
  visitor,
}) => {
  const bob = await visitor(CALM);
  const line = await faultyLine(bob);
  for (const [game, [moves, ending]] of Object.entries(WINS)) {
    await startGame(ada, bob, { game });
    for (const [ply, move] of moves.split(" ").entries()) {
      const page = ply % 2 ? bob : ada;
      await myTurn(page, ply);
      line.down &&= ply !== 2;
      await typeMove(page, move, { free: ply === 0 });
      if (ply === 2) await atPly(ada, 3).then(line.cut);
    }
    for (const page of [ada, bob]) await expect(detail(page)).toHaveText(ending);
  }
});

test("Party Four is played online by two people and a computer", async ({ page: ada, visitor }) => {
  await signUp(ada, "Ada");
  await ada.goto("/online?game=party-four");
  const pick = (group, name) =>
    ada.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();
  await pick("Players", "3");
  await pick("Seats for the computer", "1");
  await pick("Level", "5");
  await pick("You play", "Blue");
  await control(ada, "Create game").click();

  const bob = await visitor(CALM);
  const line = await faultyLine(bob);
  await signUp(bob, "Bob");
  await bob.goto(`/join/${await ada.locator(".invitation .code").textContent()}`);
  await control(bob, "Join the game").click();
  await expect(bob.locator(".player bdi")).toHaveText(["Ada", "You", "Computer"]);

  await myTurn(ada, 0);
  await ada.keyboard.type("4");
  await Promise.all([atPly(bob, 1), myTurn(ada, 1)]);
  line.down = false;
  await ada.keyboard.type("27");
  await atPly(ada, 2);
  line.cut();
  await playOut([ada, bob], 1);
  for (const page of [ada, bob])
    await expect(detail(page)).toHaveText(/wins with four in a row\.$/);
});
