import { readFileSync } from "node:fs";
import { choosePicture, dialog, heading, openClass, view } from "./class.js";
import { expect, seriousViolations, test } from "./fixtures.js";
import { atPly, cell, control, headline, overflow, PHONE } from "./playing.js";

test("a class from a spreadsheet meets twice, on whichever tablets", async ({ visitor }) => {
  const [teacher, one, two] = [await visitor(), await visitor(), await visitor(PHONE)];
  const code = await openClass(teacher);
  await control(teacher, "Add names").click();
  const sheet = "\ufeffSurname\tFirst name\r\nKing\tAda\r\nLi\tBen\r\nLi\tBen\r\nRoy\tZoë\r\n";
  const file = { name: "5b.txt", mimeType: "text/plain", buffer: Buffer.from(sheet, "utf16le") };
  await teacher.locator('input[type="file"]').setInputFiles(file);
  await expect(teacher.getByLabel("Name 3")).toHaveValue("Ben Li 2");
  await teacher.getByLabel("Last names").selectOption("");
  await expect(teacher.getByLabel("Name 3")).toHaveValue("Ben 2");
  await teacher.getByLabel("Name 3").fill("");
  expect(await seriousViolations(teacher)).toEqual([]);
  await control(teacher, "Add them").click();
  await expect(teacher.getByText("0 of 3 here")).toBeVisible();

  const pictures = {};
  for (const [name, tablet] of Object.entries({ Ada: one, Ben: two })) {
    await tablet.goto(`/join/${code}`);
    await control(tablet, name).click();
    pictures[name] = await choosePicture(tablet);
  }
  await view(teacher, "Lessons");
  await control(teacher, "Set lessons").click();
  await dialog(teacher).getByRole("checkbox").first().check();
  await control(dialog(teacher), "Set lessons").click();
  await cell(one, "55").click();
  await control(one, "Continue").click();
  await atPly(one, 2);
  await cell(one, "31").click();
  await control(one, "Try again").click();
  await cell(one, "37").click();
  await one.locator('[data-movable] [data-cell="11"][data-legal]').click();
  await expect(teacher.locator(".work tbody tr")).toHaveText([
    "Ada1Finished 1 miss",
    "Ben0",
    "Zoë0",
  ]);
  await expect(one.getByRole("link")).toHaveCount(0);

  await control(teacher, "Start round 1").click();
  await expect(headline(two)).toBeVisible();
  const address = two.url();
  await two.goto("about:blank");
  await expect(teacher.getByText("Disconnected: Ben")).toBeVisible();
  await expect(teacher.locator(".tile-gone:visible")).toHaveText(["disconnected"]);
  await two.goto(address);
  await expect(teacher.locator(".tile-gone:visible")).toHaveCount(0);
  await teacher.locator(".wall > button").click();
  await control(dialog(teacher), "Ada wins").click();
  await view(teacher, "Join");
  await control(teacher, "End the lesson").click();
  await teacher.keyboard.press("Enter");

  // The next lesson. Each has the other's tablet, which needs no code.
  await expect(two.getByText("Tap your name")).toBeVisible();
  await two.goto("/class");
  await two.getByRole("link", { name: "Year 5" }).click();
  await control(two, "Ada").click();
  await control(two, pictures.Ada === "Sun" ? "Moon" : "Sun").click();
  await expect(teacher.getByText("A wrong picture was tried for Ada.")).toBeVisible();
  expect((await overflow(two)).x).toBe(0);
  await control(two, pictures.Ada).click();
  await expect(two.locator(".pupil-badge")).toContainText("AdaRound 1 · 1 point");
  await control(teacher, "OK").click();
  await control(one, "Ben").click();
  await control(one, pictures.Ben).click();
  await control(one, "Not you?").click();
  await control(one, "Zoë").click();
  await expect(heading(one)).toHaveText("Hello, Zoë!");

  await control(teacher, "Start round 2").click();
  await teacher.getByLabel("Round shown").selectOption("Round 1");
  await expect(teacher.locator(".tile-result")).toHaveText("Ada wins");
  await view(teacher, "Term");
  await expect(teacher.locator(".term tbody tr").first()).toHaveText("Ada11001");
  await control(teacher, "Ada").click();
  await expect(teacher.getByRole("link", { name: "Won against Ben" })).toBeVisible();
  await teacher.reload();
  await expect(teacher.getByText(/A wrong picture had been tried. Ben had this/)).toBeVisible();
  expect(await seriousViolations(teacher)).toEqual([]);
  await teacher.goBack();
  await expect(teacher.locator(".term tbody tr")).toHaveCount(3);
  const saving = teacher.waitForEvent("download");
  await teacher.getByRole("link", { name: "The whole term (CSV)" }).click();
  const table = readFileSync(await (await saving).path(), "utf8");
  expect(table).toContain('"Ada","Lesson","send","Done","",1');
});
