// Writes the static site, the one file, and what the program carries. `./package` runs it:
//
//     node packaging/build.js BUILT DIST CARRIED

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { appFiles } from "./files.js";
import { installable } from "./installable.js";
import { hostedPage, oneFile } from "./pages.js";

/** What mail servers let through. */
const FILE_LIMIT = 10_000_000;

const [built, dist, carried] = process.argv.slice(2);
const files = appFiles(built);
const single = oneFile(files);
const size = Buffer.byteLength(single);
if (size >= FILE_LIMIT) throw new Error(`ninefold.html has ${size} bytes: too many for an email.`);
const folder = `app-${createHash("sha256").update(single).digest("hex").slice(0, 12)}`;

for (const [packagedAs, to] of Object.entries({ site: join(dist, "site"), program: carried })) {
  rmSync(to, { recursive: true, force: true });
  for (const [path, contents] of [
    ...[...files].map(([path, bytes]) => [folder + path, bytes]),
    ...installable(packagedAs, folder, files),
    ["index.html", hostedPage(packagedAs, folder)],
    ["ninefold.html", single],
  ]) {
    mkdirSync(dirname(join(to, path)), { recursive: true });
    writeFileSync(join(to, path), contents);
  }
}
writeFileSync(join(dist, "ninefold.html"), single);
