// Holds `web/` in floors: no two folders import each other, directly or round a circle.

import { join, sep } from "node:path";

/** Matches `import`, `import()` and the types that JSDoc imports. */
const IMPORT = /(?:from |import\(?\s*)"(\.[^"]+\.js)"/g;

/** A file at the top is a floor of its own. */
const floorOf = (path) => path.split(sep)[1];

/** Imports that lead nowhere, and a line for each circle. `sources` are `[path, text]`. */
export function faultsOf(sources) {
  const paths = new Set(sources.map(([path]) => path.replace(/\.d\.ts$/, ".js")));
  const faults = [];
  /** By floor, the floors that it imports, each with a file that does so. */
  const below = new Map([...paths].map((path) => [floorOf(path), new Map()]));
  for (const [path, text] of sources) {
    for (const [, name] of text.matchAll(IMPORT)) {
      const target = join(path, "..", name);
      if (!paths.has(target)) faults.push(`${path} imports ${target}, which is missing`);
      else if (floorOf(target) !== floorOf(path))
        below.get(floorOf(path)).set(floorOf(target), path);
    }
  }

  const done = new Set();
  function descend(floor, trail) {
    const again = trail.findIndex((path) => floorOf(path) === floor);
    if (again >= 0) return faults.push(`a circle: ${[...trail.slice(again), floor].join(" > ")}`);
    if (done.has(floor)) return;
    for (const [next, path] of below.get(floor)) descend(next, [...trail, path]);
    done.add(floor);
  }
  for (const floor of below.keys()) descend(floor, []);
  return faults;
}
