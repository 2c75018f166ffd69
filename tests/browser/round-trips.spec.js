// Any game or analysis comes back the same from its link and from its file. `TRIPS=1000` tries more.

import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";

const TRIPS = Number(process.env.TRIPS ?? 40);

/** Checks what `round-trips.js` makes of each seed, and gives the files. */
async function travel(page, kind) {
  test.setTimeout(15_000 * TRIPS);
  const path = fileURLToPath(new URL("round-trips.js", import.meta.url));
  await page.route("**/round-trips.js", (route) => route.fulfill({ path }));
  await page.goto("/how-to-play");
  await page.evaluate(() => import("/round-trips.js").then(() => {}));
  // A route slows every request.
  await page.unrouteAll();
  const files = [];
  for (let seed = 1; seed <= TRIPS; seed++) {
    const {
      first,
      link,
      file,
      places = [],
    } = await page.evaluate(
      async ([kind, seed]) => (await import("/round-trips.js"))[kind](seed),
      [kind, seed],
    );
    expect(link, `the link of seed ${seed}:\n${first.text}`).toEqual(first);
    expect(file, `the file of seed ${seed}:\n${first.text}`).toEqual(first);
    expect(places[1], `the place of seed ${seed}`).toBe(places[0]);
    files.push(first.text);
  }
  return files.join("");
}

test("a game comes back from its link and from its file", async ({ page }) => {
  const files = await travel(page, "gameTrips");
  for (const tag of ["Undone", "Replaced", "Rematch", "Seed", "Termination", "Game", "Position"])
    expect(files).toContain(`[${tag} `);
});

test("an analysis comes back from its link and from its file", async ({ page }) => {
  const files = await travel(page, "studyTrips");
  for (const part of [/\([^)]*\(/, /\{/, /\[Seed/, /\) (1-0|0-1)\n/, /\d[!?]/])
    expect(files).toMatch(part);
});
