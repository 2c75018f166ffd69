import { expect, seriousViolations, test } from "./fixtures.js";

/** How many pages Chromium prints, and the size of the first in points. */
async function printed(page, options) {
  const pdf = (await page.pdf({ preferCSSPageSize: true, ...options })).toString("latin1");
  const size = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/.exec(pdf).slice(1).map(Math.round);
  return { pages: pdf.match(/\/Type \/Page\b/g).length, size };
}

test("a teacher chooses a sheet, sees it, and prints or saves it", async ({ page }) => {
  await page.goto("/print");
  const sheet = page.frameLocator("iframe:not(.loading)");
  await page.getByLabel("12").check();
  await expect(sheet.locator("svg")).toHaveCount(12);
  await expect(sheet.locator(".page")).toHaveCSS("width", /^(695|717)/);

  await page.getByLabel("Rule sheet").check();
  await page.getByRole("button", { name: "Rules: Standard" }).click();
  await page.getByLabel("First board").check();
  await page.getByRole("button", { name: "Use these rules" }).click();
  await expect(sheet.locator("li b")).toHaveText(/The first player to own a small board/);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole("radio", { name: "With an answer key" }).check();
  await page.getByLabel("Difficulty").selectOption("Win in 2");
  await page.reload();
  await expect(sheet.getByRole("heading", { name: "wins in 2" })).toHaveCount(12);
  await expect(page.locator(".print-result > p")).toHaveText("2 pages");

  const frame = page.locator("iframe");
  await frame.evaluate((it) => (it.contentWindow.print = () => (it.dataset.printed = "yes")));
  await page.getByRole("button", { name: "Print", exact: true }).click();
  await expect(frame).toHaveAttribute("data-printed", "yes");
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save" }).click();
  expect((await saved).suggestedFilename()).toBe("ninefold-puzzles.html");

  await page.goto("/class");
  await page.getByRole("link", { name: "lesson plans" }).click();
  await page.getByLabel("The Orlin gambit").check();
  await expect(sheet.locator("h1")).toHaveText(Array(3).fill("The Orlin gambit"));

  await page.goto("/print?sheet=puzzles&count=99");
  await expect(page.locator(".print-result > p")).toContainText("1 to 60 puzzles");
});

test("a finished game is printed from beside its board", async ({ page }) => {
  await page.goto("/?rules=first-board&moves=25-52-28-82-22&levels=0-0&name=<b>Zoë&name=李");
  await page.getByRole("button", { name: "Print" }).click();
  const sheet = page.frameLocator("iframe:not(.loading)");
  await expect(sheet.locator("h1")).toHaveText("<b>Zoë (X) against 李 (O)");
  await expect(sheet.locator("svg text")).toHaveCount(5);
});

test("every sheet fills its pages and no more, on both papers", async ({ page }) => {
  const name = "W".repeat(300);
  const record = encodeURIComponent(`[X "${name}"]\n[O "${name}"]\n[Title "${name}"]\n55 53`);
  const sheets = {
    "boards?perPage=12&rules=free=9": 1,
    "rules?rules=won=stay,tied=clear,win=five,tiebreak=boards,free=9": 1,
    "puzzles?grade=6&count=7": 4,
    "lesson?plan=reasoning": 3,
    "lesson?plan=symmetry": 3,
    "lesson?plan=proof": 3,
    [`game?record=${record}`]: 1,
  };
  for (const [paper, size] of Object.entries({ a4: [595, 842], letter: [612, 792] })) {
    for (const [sheet, pages] of Object.entries(sheets)) {
      await page.goto(`/api/print/${sheet}&paper=${paper}`);
      const spill = await page
        .locator(".page")
        .evaluateAll((all) =>
          all.flatMap((it) => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]),
        );
      expect(Math.max(...spill), sheet).toBe(0);
      expect(await printed(page), sheet).toEqual({ pages, size });
    }
  }
  await page.goto("/maths/classic");
  await page.locator(".map-verdict").waitFor();
  expect((await printed(page, { format: "letter" })).pages).toBe(2);
});
