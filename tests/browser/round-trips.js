// Runs in the page: makes a game or an analysis at random with the app's own modules, and says what
// a person could see of it at first, from its link and from its file.

import { studyAddress, studyAt } from "/analysis/address.js";
import { readStudy, writeStudy } from "/analysis/api.js";
import * as studies from "/analysis/study.js";
import * as tree from "/analysis/tree.js";
import { fetchView, readRecord, writeRecord } from "/lib/api.js";
import { addressOf, gameFrom } from "/local/address.js";
import { gameOf, recordOf } from "/local/file.js";
import { withHandicap } from "/local/handicap-form.js";
import * as local from "/local/local-game.js";

const ULTIMATE = ["standard", "dice", "dice", "first-board", "go-again", "first-board,move=dice"];
const COUSINS = [
  { game: "classic" },
  { game: "qubic" },
  { game: "party-four", rules: "players=3" },
];
const START = `XX......./${"........./".repeat(7)}........O X -`;
const NAMES = ["", "", "Ada", "Level 4", "Player 1", 'Zoë "Z" \\ ]', "小明 & <b>#1</b>"];
const COMMENTS = ["Quiet", "a {b} (c) \\ 1-0", "two\nlines", "100% & #more=1+2: é😀", "[X] ; //"];
const TAGS = [
  [],
  [],
  [["Event", "Cup: #1 & 2"]],
  [
    ["Round", "3"],
    ["Site", "Zoë's"],
  ],
];

/** Mulberry32. */
function createRandom(seed) {
  function below(bound) {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
  }
  return { below, pick: (items) => items[below(items.length)] };
}

/** A game after random moves, undos, resignations and rematches. */
async function randomGame({ below, pick }, cousins) {
  const ultimate = { rules: pick(ULTIMATE), start: below(5) ? null : START };
  let view = await fetchView({ ...(below(3) ? ultimate : pick([ultimate, ...cousins])) });
  const seats = view.rules.seats.map(() =>
    below(4) ? { name: pick(NAMES) } : { level: 1 + below(8) },
  );
  const seeded = (game) => ({ ...game, spec: { ...game.spec, seed: below(2 ** 32) } });
  let game = seeded(local.newGame(view.game, seats));
  if (seats.length === 2 && below(2)) game.clock = { initial: 90, increment: below(3), times: [] };
  if (view.game.game === "ultimate" && !view.game.start && !below(3)) {
    const handicap = { seat: below(2), kind: "marks", amount: pick([0, 3, 9]), warns: !below(2) };
    game = await withHandicap(game, handicap);
  }
  // Rolls are known in advance in a game that came from a record.
  if (local.hasDice(game.spec) && below(2)) game.spec.rolls = [7, 2, 12, 8, 3, 7, 7, 11];
  for (let steps = below(25); steps > 0; steps--) {
    view = await fetchView(local.specOnBoard(game));
    const ending = local.atEnd(game) && game.ending;
    const [end, choice] = [ending || view.state.outcome, below(12)];
    if (choice === 0 || (steps < 4 && choice < 4))
      game = { ...game, ply: below(game.spec.moves.length + 1) };
    else if (end && choice < 6) game = seeded(local.rematch(game, end));
    else if (ending && choice < 8) game = local.reopened(game);
    else if (end) continue;
    else if (seats.length === 2 && choice < (steps < 4 ? 8 : 2))
      game = local.resigned(game, below(2));
    else game = local.withMove(game, pick(view.state.legal), below(3) * below(99));
  }
  return { ...game, tags: pick(TAGS) };
}

async function seenOfGame(game) {
  const { game: spec, ...view } = await fetchView(local.specOnBoard(game));
  const { history, state } = await fetchView(local.reopened(game).spec);
  const { ply, ending, replaced, rematches, date, tags } = game;
  const players = local.playersOf(game, null);
  const dice = local.hasDice(spec) && spec.seed;
  // Moves that were made off the clock need not be listed.
  const clock = game.clock && {
    ...game.clock,
    times: game.clock.times.join().replace(/^[0,]*$/, ""),
  };
  const { handicap } = game;
  return {
    handicap,
    clock,
    view,
    history,
    state,
    players,
    dice,
    ply,
    ending,
    replaced,
    rematches,
    date,
    tags,
  };
}

export async function gameTrips(seed) {
  const game = await randomGame(createRandom(seed), COUSINS);
  const { seats } = (await fetchView(game.spec)).rules;
  const write = async (it) => (await writeRecord(recordOf(it, seats))).text;
  const text = await write(game);
  const fromLink = gameFrom(addressOf(game));
  fromLink.spec = (await fetchView(fromLink.spec)).game;
  const fromFile = await gameOf(await readRecord(new Blob([text])));
  const see = async (it) => ({ ...(await seenOfGame(it)), text: await write(it) });
  return { first: await see(game), link: await see(fromLink), file: await see(fromFile) };
}

/** The view at a place, whose roll is then known, as when the board shows it. */
async function visit(study, node) {
  const view = await fetchView(studies.specAt(study, node));
  node.roll = view.state.board.dice?.reduce((a, b) => a + b) ?? null;
  return view;
}

function removed(node) {
  tree.remove(node);
  return node.parent;
}

async function seenOfStudy(study) {
  const { places } = tree.numbered(study.root);
  const seen = [];
  for (const node of places) {
    const { state } = await visit(study, node);
    const { round, seat, glyph, comment, isLast } = node;
    const from = places.indexOf(node.parent);
    seen.push({
      from,
      round,
      seat,
      glyph,
      comment,
      isLast,
      at: state.position,
      dice: state.board.dice,
    });
  }
  const { text } = await writeStudy(studies.forServer(studies.flatten(study, study.root)));
  return { seen, names: studies.namesIn(study.game), ending: study.game.ending, text };
}

export async function studyTrips(seed) {
  const random = createRandom(seed);
  const { below, pick } = random;
  const game = await randomGame(random, []);
  // A file writes analysis after a result as another way to play the last move.
  if (game.spec.moves.length === 0) game.ending = null;
  const { study } = await studies.unfold(studies.plain(game));
  let node = study.end;
  for (let steps = below(20); steps > 0; steps--) {
    const choice = below(12);
    if (choice < 4) node = pick([study.end, ...tree.numbered(study.root).places]);
    const { state } = await visit(study, node);
    if (choice === 4) node.comment = pick(COMMENTS);
    else if (choice === 5) node.glyph = node.parent ? pick(["!", "?!", "??"]) : "";
    else if (choice === 6) tree.promote(node);
    else if (choice === 7 && node.parent) node = removed(node);
    else if (choice === 8 && node.roll && node.children.length === 0) node.roll = 2 + below(11);
    else if (!state.outcome) node = tree.add(node, { seat: state.turn, text: pick(state.legal) });
    studies.followMainLine(study);
  }

  const first = await seenOfStudy(study);
  const flat = studies.flatten(study, node);
  const fromLink = await studies.unfold(studyAt(studyAddress(flat)));
  const [reading] = await readStudy(new Blob([first.text]), "");
  const fromFile = await studies.unfold(await studies.fromServer(reading.study));
  return {
    first,
    link: await seenOfStudy(fromLink.study),
    file: await seenOfStudy(fromFile.study),
    places: [flat.at, studies.flatten(fromLink.study, fromLink.node).at],
  };
}
