// Progress with an account: between devices, and on a device that is shared.

import { expect, seriousViolations, test } from "./fixtures.js";
import { control } from "./playing.js";
import { answer, deleteGame, dialog, importFile, put, rows, saved, won } from "./progress.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function enter(page, name, way) {
  await page.goto("/account");
  await page.getByLabel(way === "Sign in" ? "I have an account" : "I am new").check();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill("correct horse");
  await control(page, way).click();
  await expect(page.locator("h1")).toHaveText(name);
}

const inStep = (page) => expect(page.getByText("All of this is in the account")).toBeVisible();

async function visit(page) {
  await page.goto("/progress");
  await inStep(page);
}

/** The ids or values of one kind, in a file of progress. */
const listed = (text, kind, pick = ({ id }) => id) =>
  JSON.parse(text)
    .progress.filter((it) => it.kind === kind && it.value)
    .map(pick)
    .sort();

test("two devices that were both offline lose nothing, and what was deleted stays so", async ({
  visitor,
}) => {
  const [laptop, phone] = [await visitor(), await visitor()];
  await laptop.goto("/progress");
  const many = Array.from({ length: 500 }, (_, i) => won(`old${i}`, { when: 1.6e12 + i }));
  await importFile(laptop, [...many.flat(), ...won("doomed")]);
  await put(laptop, "analysis", "plan", { name: "Plan", address: "/analysis?moves=55" });
  await enter(laptop, "Ada", "Create an account");
  expect(await seriousViolations(laptop)).toEqual([]);
  await control(laptop, "Add to this account").click();
  await laptop.getByRole("link", { name: "See your progress" }).click();
  await inStep(laptop);
  await enter(phone, "Ada", "Sign in");
  await visit(phone);
  await expect(phone.getByText("501 games")).toBeVisible();

  for (const page of [laptop, phone]) await page.context().setOffline(true);
  await deleteGame(laptop, 0);
  await put(phone, "review", "doomed", { accuracy: 0.7, mistakes: [] });
  for (const [number, page] of [laptop, phone].entries()) {
    await importFile(page, won(`new${number}`, { when: 1.8e12 }));
    await put(page, "analysis", "plan", { name: `Plan ${number}`, address: "/analysis?moves=55" });
    await put(page, "puzzle", `try${number}`, { number, rating: 650, result: "solved", when: number });
    await expect(page.getByText("What is new is safe here")).toBeVisible();
  }
  await Promise.all([laptop, phone].map((page) => page.context().setOffline(false)));
  for (const page of [laptop, phone]) await inStep(page);
  for (const page of [laptop, phone]) {
    await visit(page);
    await expect(page.locator(".places")).toContainText("from 2 tried");
    const text = await saved(page);
    expect(listed(text, "game").filter((id) => !id.startsWith("old"))).toEqual(["new0", "new1"]);
    expect(listed(text, "analysis", ({ value }) => value.name)).toEqual(["Plan 0", "Plan 1"]);
  }

  await laptop.goto("/account");
  const download = await saved(laptop, "Download my data");
  await visit(laptop);
  await control(laptop, "Delete progress").click();
  await answer(laptop, "Delete for ever");
  await expect(laptop.getByRole("status")).toContainText("deleted");
  await inStep(laptop);
  await visit(phone);
  await expect(rows(phone)).toHaveCount(0);
  await importFile(phone, download);
  await visit(phone);
  await visit(laptop);
  await expect(laptop.getByText("502 games")).toBeVisible();
});

test("on a shared device no account gets another's progress, and signing out can take it away", async ({
  page,
}) => {
  async function signOut(fate) {
    await page.goto("/account");
    await control(page, "Sign out").click();
    await dialog(page).getByLabel(fate).check();
    await answer(page, "Sign out");
    await expect(dialog(page)).toHaveCount(0);
  }
  await enter(page, "Ada", "Create an account");
  await put(page, "game", "adas", won("adas")[0].value);
  await signOut("Keep it here");
  await put(page, "lesson", "send", true);
  await page.goto("/progress");
  await expect(page.getByText("until you sign in as “Ada”")).toBeVisible();

  await enter(page, "Bo", "Create an account");
  await put(page, "lesson", "ties", true);
  await visit(page);
  await expect(page.locator("h1")).toHaveText("Bo’s progress");
  await control(page, "Ada").click();
  await expect(page.getByText("until you sign in as “Ada”")).toBeVisible();
  const { progress } = await (await page.request.get("/api/me/export")).json();
  expect(progress.map(({ id }) => id)).toEqual(["ties"]);
  await signOut("Remove it");

  await enter(page, "Ada", "Sign in");
  await signOut("Remove it");
  await page.goto("/progress");
  await expect(page.getByText("kept in this browser only")).toBeVisible();
  expect(JSON.parse(await saved(page))).toMatchObject({ name: "", progress: [] });

  await put(page, "lesson", "boards", true);
  await enter(page, "Ada", "Sign in");
  await control(page, "Keep them apart").click();
  await visit(page);
  await expect(rows(page)).toHaveCount(1);
  expect(listed(await saved(page), "lesson")).toEqual(["send"]);

  await page.goto("/account");
  await control(page, "Delete account").click();
  await dialog(page).getByLabel("Password", { exact: true }).fill("correct horse");
  await answer(page, "Delete for ever");
  await expect(dialog(page)).toHaveCount(0);
  await page.goto("/progress");
  await expect(page.getByText("kept in this browser only")).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
});
