// The lobby: quick pairing, a game for friends, codes, and the player's own games.

/** @import { Me } from "../api-types.js" */

import { messageOf } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { setAddress } from "../lib/router.js";
import { codeForm } from "../online/code-form.js";
import { fetchMe, watchMe } from "../online/me.js";
import { openCreate } from "../lobby/create.js";
import { createMyGames } from "../lobby/my-games.js";
import { createPools } from "../lobby/pairing.js";
import { button, section } from "../ui/fields.js";
import { words } from "../words/online.js";

export const title = words.title;
export const styles = ["online"];

/** @type {(me: Me | null, signedOut: boolean) => import("../lib/dom.js").Child[]} */
function drawIdentity(me, signedOut) {
  const link = (/** @type {string} */ label) => h("a", { href: "/account" }, label);
  if (!me) return [`${signedOut ? words.signedOut : words.guest} `, link(words.signIn)];
  const rating = me.rating && ` (${words.rating(me.rating)})`;
  return [
    `${words.playingAs} `,
    h("bdi", {}, me.name),
    rating,
    ". ",
    link(me.rating ? words.account : words.keepGames),
  ];
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, query, signal }) {
  const identity = h("p", { class: "lead" });
  const games = h("div");
  const mine = section(
    words.games.title,
    games,
    h("a", { href: "/account" }, words.games.finished),
  );
  mine.classList.add("my-games");
  const markWaiting = (/** @type {boolean} */ on) => mine.toggleAttribute("data-waiting", on);
  const problem = h("p", { class: "error", role: "alert" });

  /** @param {string | null} [game] */
  const create = (game) =>
    fetchMe(signal)
      .then((me) => openCreate(me, signal, game))
      .catch((error) => setText(problem, messageOf(error)));

  let known = false;
  const [pools] = await Promise.all([
    createPools(signal),
    watchMe(async (me, signal) => {
      fill(identity, drawIdentity(me, known));
      known ||= Boolean(me);
      fill(games, await createMyGames(Boolean(me), markWaiting, signal));
    }, signal),
  ]);
  signal.throwIfAborted();

  const ways = h(
    "div",
    { class: "columns even" },
    section(
      words.friend.title,
      h("p", { class: "soft" }, words.friend.detail),
      h(
        "div",
        { class: "buttons" },
        button(words.friend.create, () => create(), { primary: true, icon: "plus" }),
      ),
      problem,
      codeForm({ label: words.code.invited }),
    ),
    section(
      words.pairing.title,
      h(
        "p",
        { class: "soft" },
        words.pairing.detail,
        " ",
        h("a", { href: "/leaderboard" }, words.leaderboard),
      ),
      ...pools,
    ),
  );
  root.append(
    h(
      "div",
      { class: "page online" },
      h("header", {}, h("h1", {}, title), identity),
      h("div", { class: "stack" }, ways, mine),
    ),
  );
  if (!query.has("game")) return;
  // Back must not open the dialog again.
  setAddress("/online");
  await create(query.get("game"));
}
