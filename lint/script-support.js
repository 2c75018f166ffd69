// An ESLint rule: every built-in and web API that a script uses is in each browser that we support.
// TypeScript says what a name refers to, so that the members of instances are checked too.

import { resolve } from "node:path";
import ts from "typescript";
import { complaint, mdn } from "./browsers.js";

const root = resolve(import.meta.dirname, "..");
const { config } = ts.readConfigFile(resolve(root, "tsconfig.json"), ts.sys.readFile);
const project = ts.parseJsonConfigFileContent(config, ts.sys, root);
/** What is too new must be known, to be named. */
const settings = { ...project.options, lib: undefined, target: ts.ScriptTarget.ESNext };

/** The text of each file that differs from the disk's, as in an editor. */
const unsaved = new Map();
const textOf = (file) => unsaved.get(file) ?? ts.sys.readFile(file);

const service = ts.createLanguageService({
  readFile: textOf,
  fileExists: ts.sys.fileExists,
  getCurrentDirectory: () => root,
  getCompilationSettings: () => settings,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [...project.fileNames, ...unsaved.keys()],
  getScriptVersion: (file) => unsaved.get(file) ?? "",
  getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(textOf(file) ?? ""),
});

const { api } = mdn;
const { builtins } = mdn.javascript;

/** MDN's entry for an interface, a built-in or a global. */
const entry = (name) => api[name] ?? builtins[name] ?? builtins.Intl[name] ?? api.Window[name];

/** The names under which MDN may list the members of a type: its own, and those that it extends. */
function ownersOf(type, checker) {
  // A value of no known type, such as parsed JSON, may well be one of these.
  if (type.flags & ts.TypeFlags.Any) return ["Array", "String"];
  if (type.isUnionOrIntersection()) return type.types.flatMap((it) => ownersOf(it, checker));
  if (checker.isArrayType(type) || checker.isTupleType(type)) return ["Array"];
  const apparent = checker.getApparentType(type);
  const declared = apparent.target ?? apparent;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = apparent.symbol?.name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray");
  return [name, ...bases.flatMap((base) => ownersOf(base, checker))];
}

/** What an identifier is a member of, in `a.b` or `const { b } = a`. */
function objectOf(node) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return parent.expression;
  const bound = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  return bound && ts.isObjectBindingPattern(parent.parent) && parent.parent;
}

/** MDN's entry for what an identifier names, unless that is our own. */
function featureOf(node, program) {
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    symbol?.declarations?.some((it) => !program.isSourceFileDefaultLibrary(it.getSourceFile()));

  const object = objectOf(node);
  if (!object) {
    const symbol = checker.getSymbolAtLocation(node);
    return symbol?.flags & ts.SymbolFlags.Property || isOurs(symbol) ? null : entry(node.text);
  }
  const type = checker.getTypeAtLocation(object).getNonNullableType();
  if (isOurs(checker.getApparentType(type).getProperty(node.text))) return null;
  const owners = ownersOf(type, checker);
  return [
    api[(object.name ?? object).text]?.[`${node.text}_static`],
    ...owners.map((owner) => entry(owner)?.[node.text]),
    owners.includes("Window") && entry(node.text),
  ].find((feature) => feature?.__compat);
}

export default {
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      if (sourceCode.text !== textOf(filename)) unsaved.set(filename, sourceCode.text);
      const program = service.getProgram();
      (function visit(node) {
        ts.forEachChild(node, visit);
        const message = ts.isIdentifier(node) && complaint(node.text, featureOf(node, program));
        if (message) context.report({ loc: sourceCode.getLocFromIndex(node.getStart()), message });
      })(program.getSourceFile(filename));
    },
  }),
};
