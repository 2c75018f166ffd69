import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf, filesIn } from "./sentences.js";

const sources = ["web", "crates", "src"].flatMap((folder) => filesIn(folder, /\.(js|json|rs)$/));

test("the code and the catalogue agree", () => assert.deepEqual(faultsOf(sources), []));

test("a missing sentence, a wrong argument and an unused sentence are named", () => {
  const faults = faultsOf([
    ["a.js", 't("no-such"); t("list-and", { first: f(1, ")"), rest });'],
    ["a.rs", 'sentence!("list-or", first = g(a, b), last)'],
  ]);
  assert.deepEqual(
    faults.filter((fault) => /^(a\.|list-)/.test(fault)),
    [
      "a.js: no-such is missing",
      "a.js: list-and takes (first, last), not (first, rest)",
      "list-more is unused",
    ],
  );
});
