import { choosePicture, dialog, heading, join, knock, openClass, view } from "./class.js";
import { expect, seriousViolations, test } from "./fixtures.js";
import { atPly, cell, control, headline, overflow, PHONE } from "./playing.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const status = (page) => page.locator(".status");

test("a game outlasts a dead tablet, a removal and a misclick", async ({ visitor }) => {
  const [teacher, ada, ben] = [await visitor(PROJECTOR), await visitor(), await visitor(PHONE)];
  const code = await openClass(teacher);
  await control(teacher, "Start round 1").click();
  await expect(teacher.getByText("nobody to pair")).toBeVisible();
  for (const [name, pupil] of Object.entries({ Ada: ada, Ben: ben })) {
    await pupil.goto(`/join/${code}`);
    await join(pupil, name);
    await expect(control(teacher, name)).toBeVisible();
  }
  await expect(teacher.getByText("nobody to pair")).toBeHidden();
  await control(teacher, "Start round 1").click();
  await Promise.all([atPly(ada, 0), atPly(ben, 0)]);
  const adaIsX = (await headline(ada).textContent()) === "Your move";
  const players = adaIsX ? [ada, ben] : [ben, ada];
  for (const [ply, move] of ["55", "51"].entries()) {
    await atPly(players[ply], ply);
    await cell(players[ply], move).click();
  }

  const spare = await visitor(PHONE);
  await spare.goto(`/join/${code}`);
  await knock(spare, "ada");
  await control(spare, "I’m not Ada").click();
  await expect(spare.getByText("Add a letter")).toBeVisible();
  await knock(spare, "Ada");
  await expect(spare.getByRole("heading", { name: "Hello, Ada!" })).toBeFocused();
  expect(await seriousViolations(spare)).toEqual([]);
  await control(spare, "I forgot").click();
  await expect(teacher.getByText("Ada asks to be let in.")).toBeVisible();
  await spare.reload();
  await expect(spare.getByText("Wait for your teacher")).toBeVisible();
  await control(teacher, "Let them in").click();
  await choosePicture(spare);
  await atPly(spare, 2);
  await expect(ada.getByLabel("nickname")).toBeVisible();

  await view(teacher, "Standings");
  await control(teacher, "Ada").click();
  await control(teacher, "Remove").click();
  await expect(ben.locator(".players")).toContainText("Computer");
  await expect(headline(ben)).toHaveText("Your move");
  await expect(status(ben)).toContainText("Your opponent has left.");
  expect(await overflow(ben)).toEqual({ x: 0, y: 0, outside: [] });
  await teacher.getByText("Removed pupils").click();
  await teacher.getByRole("button", { name: "Ada" }).click();
  await control(teacher, "Put back in").click();
  for (const pupil of [spare, ben]) {
    await expect(status(pupil)).toContainText("Your game goes on from where it stopped.");
    await atPly(pupil, 2);
  }

  await view(teacher, "Games");
  for (const [choice, points] of [
    ["Ada wins", "0 points"],
    ["Ben wins", "1 point"],
  ]) {
    await teacher.locator(".wall > button").click();
    await control(dialog(teacher), choice).click();
    await expect(teacher.locator(".tile-result")).toHaveText(choice);
    await expect(ben.locator(".pupil-badge")).toContainText(points);
  }
  expect(await overflow(ben)).toEqual({ x: 0, y: 0, outside: [] });
  await control(ben, "Puzzles while you wait").click();
  await expect(heading(ben)).toHaveText("While you wait");
  await teacher.locator(".wall > button").click();
  await control(teacher, "Let them play on").click();
  await expect(status(ben)).toContainText("Your game goes on");
  await cell(adaIsX ? spare : ben, "15").click();
  await expect(teacher.locator(".tile")).toHaveAttribute("data-ply", "3");

  await control(teacher, "Finish the round").click();
  await teacher.keyboard.press("Enter");
  await control(ben, "Not you?").click();
  await expect(ben.getByLabel("nickname")).toBeVisible();
});

test("puzzles stay as they were left", async ({ visitor, request }) => {
  const [teacher, ada] = [await visitor(), await visitor()];
  await ada.goto(`/join/${await openClass(teacher)}`);
  await join(ada, "Ada");
  const drawn = await request.post("/api/puzzles/draw", { data: { grade: 2, count: 3 } });
  const { puzzles } = await drawn.json();
  async function set(label, chosen) {
    await control(teacher, label).click();
    await teacher.getByLabel("numbers").fill(chosen.map(({ number }) => number).join(" "));
    await teacher.keyboard.press("Enter");
    await expect(heading(ada)).toHaveText(`Puzzle 1 of ${chosen.length}`);
  }
  await view(teacher, "Puzzles");
  await set("Set puzzles", puzzles.slice(0, 2));
  const { solution, view: start } = puzzles[1];
  await control(ada, "Puzzle 2").click();
  await cell(ada, solution[0]).click();
  await atPly(ada, start.history.length + 2);

  await teacher.getByRole("switch", { name: "Pause" }).click();
  await expect(heading(ada)).toHaveText("Eyes on the teacher");
  for (const digit of solution[2]) await ada.keyboard.press(digit);
  await control(teacher, "Carry on").click();
  await expect(heading(ada)).toHaveText("Puzzle 2 of 2");
  await atPly(ada, start.history.length + 2);
  await cell(ada, solution[2]).click();
  await expect(teacher.locator(".work thead small")).toHaveText(["0 of 1", "1 of 1"]);

  await set("Set other puzzles", puzzles.slice(2));
  await teacher.getByText("Earlier sets").click();
  await control(teacher, "Set again").click();
  await expect(teacher.locator(".work thead small")).toHaveText(["0 of 1", "1 of 1"]);
});

test("a full class with a long title fits a projector", async ({ visitor, playwright, server }) => {
  const teacher = await visitor(PROJECTOR);
  const code = await openClass(teacher, "Mme Wojciechowska, WWW 5");
  const room = `/api/rooms/${new URL(teacher.url()).pathname.split("/").pop()}`;
  for (let number = 1; number <= 30; number++) {
    const tablet = await playwright.request.newContext({ baseURL: server.url });
    await tablet.post("/api/me", { data: { name: "Tablet" } });
    await tablet.post(`${room}/me`, { data: { type: "join", code, name: `Amelia ${number}` } });
    await tablet.dispose();
  }
  await expect(teacher.locator(".pupil-name")).toHaveCount(30);
  await expect(teacher.getByRole("link", { name: "Print" })).toHaveAttribute("href", /^\/print/);
  const spill = () =>
    teacher.evaluate(() => document.documentElement.scrollHeight - window.innerHeight);
  await control(teacher, "Start round 1").click();
  const name = teacher.locator(".tile-seat bdi", { hasText: "Amelia 30" });
  const size = await name.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  expect(size).toBeGreaterThanOrEqual(18);
  await expect.poll(spill).toBe(0);

  await view(teacher, "Question");
  await control(teacher, "Send to the class").click();
  await expect(teacher.getByText("0 of 30 answered")).toBeVisible();
  await expect.poll(spill).toBe(0);
});
