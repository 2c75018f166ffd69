// The files of the app as a package has them: each script with all that it imports, and minified.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { buildSync } from "esbuild";
import { OLDEST } from "../lint/browsers.js";

export const WEB = join(import.meta.dirname, "../web");

/** One folder down, like `lib/host.js`, which finds the other files from its own place. */
export const MAIN = "/lib/main.js";

/** The paths of the files under `folder`, each starting with `/`. */
const pathsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `/${path.replaceAll(sep, "/")}`)
    .filter((path) => /\/[^./][^/]*\.\w+$/.test(path))
    .sort();

/** A script or a style sheet in one piece, for our oldest browsers. */
export function bundle(path, options) {
  const target = ["chrome", "firefox", "safari"].map((name) => name + OLDEST[name]);
  const settings = { bundle: true, minify: true, charset: "utf8", target, write: false };
  const { outputFiles } = buildSync({ entryPoints: [path], ...settings, ...options });
  return Buffer.from(outputFiles[0].contents);
}

/**
 * @param {string} built A folder of what `web/` lacks: the WebAssembly and the catalogues.
 * @returns {Map<string, Buffer>} By the path that the page asks for.
 */
export function appFiles(built) {
  const files = new Map([
    [MAIN, bundle(join(WEB, "main.js"), { format: "esm" })],
    ["/browser-check.js", readFileSync(join(WEB, "browser-check.js"))],
  ]);
  for (const path of pathsIn(WEB).filter((it) => !/\.(js|ts|md|html)$/.test(it))) {
    files.set(path, (path.endsWith(".css") ? bundle : readFileSync)(join(WEB, path)));
  }
  for (const path of pathsIn(built)) files.set(path, readFileSync(join(built, path)));
  return files;
}
