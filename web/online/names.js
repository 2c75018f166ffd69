// The name of a seat or a pupil, or what stands in its place.

/** @import { Sentence } from "../api-types.js" */

import { say } from "../lib/words.js";

/**
 * @template {string | null} Name
 * @param {{ name: Name, nameWorded: Sentence | null }} who
 */
export const shownName = ({ name, nameWorded }) => (nameWorded ? say(nameWorded) : name);
