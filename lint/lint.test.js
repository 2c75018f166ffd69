// The linter names what our oldest browsers lack, and nothing that they have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint({ overrideConfig: { rules: { "no-undef": "off" } } });

/** Checks that each line draws a complaint that holds its text, or none if that is empty. */
async function check(filePath, lines) {
  const [{ messages }] = await eslint.lintText(Object.keys(lines).join("\n"), { filePath });
  Object.entries(lines).forEach(([code, wanted], i) => {
    const said = messages.flatMap(({ line, message }) => (line === i + 1 ? message : [])).join(" ");
    assert.ok(wanted ? said.includes(wanted) : !said, `${code} drew: ${said}`);
  });
}

test("built-ins and web APIs", () =>
  check("web/example.js", {
    "AbortSignal.timeout(1);": "timeout is missing from safari 15.4, safari_ios 15.4, chrome 100",
    "AbortSignal.any([]);": "any is",
    "URL.canParse('');": "canParse is",
    "window.URL.parse('');": "parse is",
    "Object.groupBy([], String);": "groupBy is",
    "Promise.withResolvers();": "withResolvers is",
    "new Intl.Segmenter();": "Segmenter is",
    "new CompressionStream('gzip');": "CompressionStream is",
    "requestIdleCallback(String);": "requestIdleCallback is",
    "window.requestIdleCallback(String);": "requestIdleCallback is",
    "[1].toSorted();": "toSorted is",
    "[1].findLast(String);": "findLast",
    "JSON.parse('').toReversed();": "toReversed is",
    "''.isWellFormed();": "isWellFormed is",
    "new Set().union(new Set());": "union is",
    "new Map().keys().map(String);": "map is",
    "new URLSearchParams().size;": "size is",
    "document.querySelector('a')?.checkVisibility();": "checkVisibility is",
    "document.body.ariaLabel = '';": "ariaLabel is",
    "export const { userActivation } = navigator;": "userActivation is",
    "/(?<=a)b/.test('');": "lookbehind",
    "export class A { static {} }": "static blocks",
    "await 1;": "top level",
    "document.querySelector('p:has(b)');": ":has()",
    "[1].map(String).at(-1); structuredClone(Object.hasOwn({}, 'a'));": "",
    "new AbortController().signal.throwIfAborted();": "",
    "({ toSorted() {} }).toSorted();": "",
  }));

test("addresses that only a server has", () =>
  check("web/example.js", {
    "location.pathname;": "partsOf",
    "export const { search } = location;": "partsOf",
    "history.pushState(null, '', '/');": "router",
    "document.links[0].href = '/';": "set(link",
    "fetch('/learn/lessons.json');": "fileUrl",
    "new Worker(`/worker.js`);": "fileUrl",
    "h('img', { src: '/icon.svg' });": "fileUrl",
    "import.meta.url;": "fileUrl",
    "location.reload(); h('a', { href: '/learn' }); fetch(fileUrl('/icon.svg'));": "",
  }));

test("syntax", async () => {
  await check("web/example.js", { "/[a]/v.test('');": "Parsing error" });
  await check("web/browser-check.js", { "let a;": "Parsing error" });
});

test("styles", () =>
  check("web/example.css", {
    "a:has(b) { color: red }": ":has is missing from firefox 115, chrome 100",
    "a { & b { color: red } }": "Nesting",
    "a { @media print { color: red } }": "Nesting",
    "a { border: 1px solid color-mix(in srgb, red, blue) }": "color-mix()",
    "a { height: 100dvh }": "dvh",
    "a { --side: min(1px, 100dvh - 1px) }": "dvh",
    "a { width: calc(2 * 1cqw) }": "cqw",
    "a { translate: 1px }": "translate",
    "a { grid-template-rows: subgrid }": "subgrid",
    "a:nth-child(2 of b) { color: red }": "`of`",
    "@container (min-width: 1px) { a { color: red } }": "@container",
    "@media (width < 1px) { a { color: red } }": "range",
    "a { background: url(/icon.svg) }": "one file",
    "a { margin-left: 0 }": "margin-inline-start",
    "a { text-align: right }": "'end'",
    "a { padding: 0 1px 0 2px }": "Four values",
    "a { border-radius: 0 1px 1px 0 }": "corners",
    "@supports (height: 1dvh) { a { height: 100dvh } }": "",
    "@media print { a:is(b):focus-visible { margin: 0 1px 2px; aspect-ratio: 1; top: 1vh } }": "",
  }));
