/** A plain hint for any game: the shortest way to some gain, from the cards that are in sight. */

import { gettext } from "../lib/i18n.js";
import { TURNING, linked } from "../board/cards.js";
import { guess } from "../board/guess.js";
import { dealRefusal, legalPlays } from "../board/moves.js";
import { rulesOf } from "../board/shapes.js";
import { isDeadEnd, keyOf } from "../table/deadend.js";

/** @import {Piles, Play, Snapshot, Tables, Variant} from "../board/types.js" */
/** @typedef {{play: Play, reason: string}} Hint */

const MOST_HINTS = 4;
/** The search goes no deeper once it has tried this many moves. */
const MOST_TRIED = 1500;

/**
 * What can be gained, the most important first.
 * @type {{count: (piles: Piles, tables: Tables) => number, reason: string}[]}
 */
const GAINS = [
  {
    count: (piles, tables) => rulesOf(tables).runs(piles),
    reason: gettext("It brings the win a step nearer"),
  },
  {
    count: (piles) => -onTable(piles).filter((card) => card === null).length,
    reason: gettext("It turns a card up"),
  },
  {
    count: (piles, tables) => rulesOf(tables).home(piles),
    reason: gettext("It clears a card away"),
  },
  {
    count: (piles) => -piles.stock.length - (piles.waste?.length ?? 0),
    reason: gettext("It brings a card into play"),
  },
  { count: order, reason: gettext("It puts more cards in order") },
];
const PREPARES = gettext("It makes way for a useful move");
const FILLS = gettext("Every space must be filled before you deal");
const DEALS = gettext("No useful move is in sight");

/**
 * The best first. None leads back to an `earlier` position, so following them cannot go round.
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {Piles[]} earlier
 * @returns {Hint[]}
 */
export function plainHints(variant, game, earlier) {
  const { tables } = variant;
  const seen = new Set([...earlier, game.piles].map(keyOf));
  const spaces = (/** @type {Snapshot} */ { piles }) =>
    piles.stock.length && rulesOf(tables).blockingSpaces(piles).length;
  const now = worth(game.piles, tables);
  // A plan must beat all that has stood since the last deal, or it could win back what it gave up.
  const [best] = earlier
    .filter(({ stock }) => stock.length === game.piles.stock.length)
    .map((piles) => worth(piles, tables))
    .concat([now])
    .sort(bestFirst);
  let gains = search(variant, game, new Set(seen), best, MOST_TRIED);
  // A lesser gain will do, unless it empties a space that was filled for a deal.
  if (!gains.length)
    gains = search(variant, game, new Set(seen), now, 1).filter(
      ({ play }) => spaces(guess(variant, game, play).game) <= spaces(game),
    );
  if (gains.length) return gains.slice(0, MOST_HINTS);
  const reason = dealRefusal(tables, game);
  if (!reason) return isDeadEnd(variant, game) ? [] : [{ play: { type: "deal" }, reason: DEALS }];
  if (reason.code !== "deal_blocked") return [];
  const moves = [...successors(variant, game, legalPlays(tables, game), seen)];
  const fills = moves.filter(([, to]) => spaces(to) < spaces(game));
  return fills
    .sort(([, a], [, b]) => order(b.piles, tables) - order(a.piles, tables))
    .slice(0, MOST_HINTS)
    .map(([play]) => ({ play, reason: FILLS }));
}

/**
 * Breadth first, to the first depth at which a position is worth more than `before`.
 * @param {Variant} variant
 * @param {Snapshot} start
 * @param {Set<string>} seen
 * @param {number[]} before
 * @param {number} mostTried The moves from `start` are all tried, however many they are.
 * @returns {Hint[]}
 */
function search(variant, start, seen, before, mostTried) {
  /** @type {{first?: Play, game: Snapshot}[]} */
  let level = [{ game: start }];
  for (let tried = 0; level.length && tried < mostTried;) {
    /** @type {(Hint & {after: number[]})[]} */
    const found = [];
    /** @type {typeof level} */
    const deeper = [];
    for (const { first, game } of level) {
      if (tried > mostTried) break;
      const plays = legalPlays(variant.tables, game);
      tried += plays.length;
      for (const [play, next] of successors(variant, game, plays, seen)) {
        const after = worth(next.piles, variant.tables);
        const index = firstDifference(before, after);
        const reason = first ? PREPARES : GAINS[index]?.reason;
        if (after[index] > before[index]) found.push({ play: first ?? play, reason, after });
        else if (!onTable(next.piles).includes(TURNING))
          deeper.push({ first: first ?? play, game: next });
      }
    }
    found.sort((a, b) => bestFirst(a.after, b.after));
    if (found.length)
      return [...new Map(found.map(({ play, reason }) => [play, { play, reason }])).values()];
    level = deeper;
  }
  return [];
}

/**
 * Each move that leads to a position not yet seen, with that position.
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {Play[]} plays
 * @param {Set<string>} seen
 * @returns {Generator<[Play, Snapshot]>}
 */
function* successors(variant, game, plays, seen) {
  for (const play of plays) {
    if (play.type === "deal") continue;
    const next = guess(variant, game, play).game;
    const key = keyOf(next.piles);
    if (!seen.has(key)) yield [play, next];
    seen.add(key);
  }
}

/**
 * @param {Piles} piles
 * @param {Tables} tables
 */
function worth(piles, tables) {
  return GAINS.map(({ count }) => count(piles, tables));
}

/**
 * @param {number[]} some
 * @param {number[]} others
 */
function bestFirst(some, others) {
  const index = firstDifference(some, others);
  return index < 0 ? 0 : others[index] - some[index];
}

/**
 * A point for each card that is built on the one under it, and two more if they make a run.
 * @param {Piles} piles
 * @param {Tables} tables
 */
function order(piles, tables) {
  if (!("columns" in tables)) return 0;
  const { columns, building, run } = tables;
  let points = 0;
  for (const cards of columns.map((name) => piles[name]))
    for (let depth = 1; depth < cards.length; depth += 1) {
      if (linked(building.builds, cards[depth - 1], cards[depth])) points += 1;
      if (run && linked(run.links, cards[depth - 1], cards[depth])) points += 2;
    }
  return points;
}

/** @param {Piles} piles */
function onTable(piles) {
  return Object.entries(piles).flatMap(([name, cards]) => (name === "stock" ? [] : cards));
}

/**
 * @param {number[]} some
 * @param {number[]} others
 */
function firstDifference(some, others) {
  return some.findIndex((value, index) => value !== others[index]);
}
