// The oldest browsers that we support, and what MDN knows of them.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Under MDN's names. `web/browser-check.js` turns older ones away. */
export const OLDEST = { safari: 15.4, safari_ios: 15.4, firefox: 115, chrome: 100 };

/** Whether one of MDN's statements covers a version. A feature that began in part counts from then. */
function covers(statement, version) {
  const { version_added, version_removed, partial_implementation } = statement;
  if (statement.flags || statement.prefix || statement.alternative_name) return false;
  if (version_removed && !partial_implementation) return false;
  return parseFloat(String(version_added).replace("≤", "")) <= version;
}

/** What to say of `name` if one of our browsers lacks `feature`, which is an entry of MDN's. */
export function complaint(name, feature) {
  const support = feature?.__compat?.support;
  const lacking = Object.entries(support ? OLDEST : {})
    .filter(([browser, version]) => ![support[browser]].flat().some((it) => covers(it, version)))
    .map((browser) => browser.join(" "));
  return lacking.length > 0 && `${name} is missing from ${lacking.join(", ")}.`;
}
