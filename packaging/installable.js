// What lets a browser install the app: a manifest, icons and the service worker.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { bundle, WEB } from "./files.js";

const PAPER = "#f4efe4";

const MANIFEST = {
  name: "Ninefold",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: PAPER,
  theme_color: PAPER,
  icons: ["any", "maskable"].flatMap((purpose) =>
    [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/** Our icon with a margin, because launchers cut it to a shape of their own. */
function icon(size) {
  const svg = readFileSync(join(WEB, "icon.svg"), "utf8")
    .replace(/viewBox="[^"]*"/, 'viewBox="-4 -4 40 40"')
    .replace(/<rect[^>]*>/, "");
  const options = { background: PAPER, fitTo: { mode: "width", value: size } };
  return new Resvg(svg, options).render().asPng();
}

/**
 * @param {"site" | "program"} packagedAs
 * @param {string} folder Where `files` are.
 * @returns {[string, string | Uint8Array][]} The files that lie beside the page.
 */
export function installable(packagedAs, folder, files) {
  const digests = [...files].map(([path, bytes]) => [
    folder + path,
    `sha256-${createHash("sha256").update(bytes).digest("base64")}`,
  ]);
  const define = { PACKAGE: JSON.stringify({ packagedAs, folder, digests }) };
  return [
    ["manifest.json", JSON.stringify(MANIFEST)],
    ["service-worker.js", bundle(join(import.meta.dirname, "service-worker.js"), { define })],
    ...[180, 192, 512].map((size) => [`icon-${size}.png`, icon(size)]),
  ];
}
