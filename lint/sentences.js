// Holds the code to the catalogue: no sentence is missing or unused, and arguments match.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";

const ROOT = join(import.meta.dirname, "..");

/** The files under `folder` whose names match `pattern`, as `[path, text]`. */
export const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => [join(folder, path), readFileSync(join(ROOT, folder, path), "utf8")]);

class Mentions extends Visitor {
  variables = new Set();
  messages = new Set();
  visitVariableReference = ({ id }) => this.variables.add(id.name);
  visitMessageReference = ({ id }) => this.messages.add(id.name);
}

/** What each message of a language mentions, by its code, and what is wrong with the files. */
export function readCatalogue(language) {
  const [catalogue, faults] = [new Map(), []];
  for (const [path, text] of filesIn(join("locales", language), /\.ftl$/)) {
    for (const entry of parse(text, {}).body) {
      if (entry.type === "Junk") faults.push(`${path}: cannot read ${entry.content}`);
      if (entry.type !== "Message") continue;
      if (catalogue.has(entry.id.name)) faults.push(`${path}: ${entry.id.name} is there twice`);
      const mentions = new Mentions();
      mentions.visit(entry);
      catalogue.set(entry.id.name, mentions);
    }
  }
  return { catalogue, faults };
}

/** The variables of a message, with those of the messages that it quotes. */
export function variablesOf(catalogue, code) {
  const { variables, messages } = catalogue.get(code) ?? new Mentions();
  const quoted = [...messages].filter((it) => it !== code);
  return new Set([...variables, ...quoted.flatMap((it) => [...variablesOf(catalogue, it)])]);
}

/** The top-level parts of the list that `text` starts with, up to its closing bracket. */
function listAt(text) {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|'\\?.'|`[^`]*`|\/\*.*?\*\/|[^]/gs)) {
    depth += "([{".includes(token) - ")]}".includes(token);
    if (depth < 0) break;
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Each `t("code", { … })` or `sentence!("code", …)` in a source. `names` is null if they are hidden. */
export function* callsIn(source) {
  for (const call of source.matchAll(/(?<![\w.])(t|sentence!)\(\s*"([^"]+)"/g)) {
    let args = listAt(source.slice(call.index + call[0].length));
    if (call[1] === "t" && args.length) args = args[0][0] === "{" ? listAt(args[0].slice(1)) : ["…"];
    const names = args.map((arg) => /^\w+/.exec(arg)?.[0]);
    yield { code: call[2], names: names.every(Boolean) ? names : null };
  }
}

/** Everything that is wrong between the English catalogue and `sources`. */
export function faultsOf(sources) {
  const { catalogue, faults } = readCatalogue("en");
  const unused = new Set(catalogue.keys());
  for (const [code, { messages }] of catalogue) {
    for (const quoted of messages) {
      if (!catalogue.has(quoted)) faults.push(`${code} quotes ${quoted}, which is missing`);
      unused.delete(quoted);
    }
  }
  for (const [path, source] of sources) {
    // Data, such as the lessons, names sentences without calling for them.
    for (const [, literal] of source.matchAll(/"([\w-]+)"/g)) unused.delete(literal);
    for (const { code, names } of callsIn(source)) {
      const wanted = [...variablesOf(catalogue, code)].sort().join(", ");
      if (!catalogue.has(code)) faults.push(`${path}: ${code} is missing`);
      else if (names && names.sort().join(", ") !== wanted) {
        faults.push(`${path}: ${code} takes (${wanted}), not (${names.join(", ")})`);
      }
    }
  }
  return [...faults, ...[...unused].map((code) => `${code} is unused`)];
}
