// The player's finished games, a page at a time.

/** @import { GameList } from "../api-types.js" */

import { messageOf, request } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { drawGame } from "../lobby/game-list.js";
import { button, section } from "../ui/fields.js";

/** @param {AbortSignal} signal */
export async function createHistory(signal) {
  const list = h("ul", { class: "game-list" });
  const problem = h("p", { class: "error", role: "alert" });
  const more = button(t("account-history-more"), () =>
    loadPage().then(
      (first) => first?.querySelector("a")?.focus(),
      (error) => setText(problem, messageOf(error)),
    ),
  );
  /** A game that ends meanwhile pushes others on to the next page. @type {Set<string>} */
  const listed = new Set();
  let skip = 0;

  /** Gives the first game that it added. */
  async function loadPage() {
    /** @type {GameList} */
    const { games, next } = await request(`/api/history?skip=${skip}`, { signal });
    const items = games.filter(({ game }) => !listed.has(game.id)).map(drawGame);
    for (const { game } of games) listed.add(game.id);
    list.append(...items);
    setText(problem, "");
    skip = next ?? skip;
    more.hidden = next === null;
    return items.at(0);
  }

  const any = await loadPage();
  const none = h(
    "p",
    { class: "soft" },
    t("account-history-none"),
    " ",
    h("a", { href: "/online" }, t("account-history-play")),
  );
  return section(t("account-history"), any ? list : none, problem, more);
}
