// The lobby: quick pairing, a game for friends, codes, and the player's own games.

/** @import { Me } from "../api-types.js" */

import { messageOf } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { setAddress } from "../lib/router.js";
import { t } from "../lib/words.js";
import { codeForm } from "../online/code-form.js";
import { ratingText } from "../online/figures.js";
import { fetchMe, watchMe } from "../online/me.js";
import { openCreate } from "../lobby/create.js";
import { createMyGames } from "../lobby/my-games.js";
import { createPools } from "../lobby/pairing.js";
import { button, section } from "../ui/fields.js";

export const title = t("lobby-title");
export const styles = ["lobby"];

/** @type {(me: Me | null, signedOut: boolean) => import("../lib/dom.js").Child[]} */
function drawIdentity(me, signedOut) {
  const link = (/** @type {string} */ label) => h("a", { href: "/account" }, label);
  if (!me)
    return [
      `${signedOut ? t("lobby-signed-out") : t("lobby-no-account")} `,
      link(t("online-sign-in")),
    ];
  // Marks the place of the name, which needs an element of its own.
  const name = "\0";
  const [before, after] = (
    me.rating
      ? t("lobby-playing-rated", { name, rating: ratingText(me.rating) })
      : t("lobby-playing-as", { name })
  ).split(name);
  return [
    before,
    h("bdi", {}, me.name),
    `${after} `,
    link(me.rating ? t("lobby-account") : t("lobby-keep-games")),
  ];
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, query, signal }) {
  const identity = h("p", { class: "lead" });
  const games = h("div");
  const mine = section(t("lobby-games"), games, h("a", { href: "/account" }, t("lobby-finished")));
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
      t("lobby-friend"),
      h("p", { class: "soft" }, t("lobby-friend-detail")),
      h(
        "div",
        { class: "buttons" },
        button(t("lobby-create"), () => create(), { primary: true, icon: "plus" }),
      ),
      problem,
      codeForm({ label: t("lobby-or-code") }),
    ),
    section(
      t("lobby-pairing"),
      h(
        "p",
        { class: "soft" },
        t("lobby-pairing-detail"),
        " ",
        h("a", { href: "/leaderboard" }, t("lobby-leaderboard")),
      ),
      ...pools,
    ),
  );
  root.append(
    h(
      "div",
      { class: "page lobby" },
      h("header", {}, h("h1", {}, title), identity),
      h("div", { class: "stack" }, ways, mine),
    ),
  );
  if (!query.has("game")) return;
  // Back must not open the dialog again.
  setAddress("/online");
  await create(query.get("game"));
}
