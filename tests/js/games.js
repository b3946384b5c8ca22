/** Small games for the unit tests, with tables in the form that the engine writes. */

import { loadShape } from "../../static/js/board/shapes.js";

const RANKS = "A23456789TJQK";
const CARDS = [..."SH"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const rank = (card) => RANKS.indexOf(card[0]) + 1;
const links = (fits) =>
  Object.fromEntries(CARDS.map((under) => [under, CARDS.filter((over) => fits(under, over))]));
const ofRank = (wanted) => CARDS.filter((card) => rank(card) === wanted);

const DOWN = links((under, over) => rank(over) === rank(under) - 1);
const DOWN_IN_SUIT = links((under, over) => DOWN[under].includes(over) && over[1] === under[1]);
const DEAL_WORDS = { empty: "No stock.", blocked: "Fill the spaces.", spent: "No more passes." };
const SCORING = {
  move_cost: 1,
  flip: 0,
  waste_to_column: 0,
  undo_cost: 1,
  floor: null,
  undo_restores: false,
};

/** Spider on four columns, in which a run is 3, 2, Ace. */
export const SPIDER = {
  slug: "small-spider",
  cards: 26,
  runs: 2,
  tables: {
    kind: "tableau",
    columns: ["t0", "t1", "t2", "t3"],
    building: {
      builds: DOWN,
      lifts: DOWN_IN_SUIT,
      space: CARDS,
      build_rule: "Build down.",
      lift_rule: "Lift one suit.",
      space_rule: "Any card.",
    },
    late_building: null,
    sides: [],
    refills: [],
    deal: { cards: 8, spaces: "refuse", waste: null, ...DEAL_WORDS },
    run: {
      links: DOWN_IN_SUIT,
      length: 3,
      ends: ofRank(1),
      points: 100,
      stays: false,
      stages: null,
    },
    foundations: null,
    scoring: SCORING,
  },
};

/** Pyramid with two rows, and two passes through the stock. */
export const PYRAMID = {
  slug: "small-pyramid",
  cards: 26,
  runs: 2,
  tables: {
    kind: "pyramid",
    rows: [["p0"], ["p1", "p2"]],
    covers: { p0: ["p1", "p2"], p1: [], p2: [], stock: [], waste: [] },
    pairs: links((one, other) => rank(one) + rank(other) === 13),
    singles: ofRank(13),
    free_rule: "That card is covered.",
    pair_rule: "Pairs make 13.",
    match_points: 5,
    row_points: [25, 50],
    deal: {
      cards: 4,
      spaces: null,
      waste: { draw: 1, turnovers: 1, turnover_cost: 10, free_turnovers: 0 },
      ...DEAL_WORDS,
    },
    scoring: { ...SCORING, move_cost: 0, undo_cost: 0, floor: 0, undo_restores: true },
  },
};

/** `"## 9H ?"` is a face-down card, the 9 of hearts, and a card that the server has yet to name. */
export function cards(text) {
  return text
    .split(" ")
    .filter(Boolean)
    .map((card) => (card === "##" ? null : card));
}

function snapshot(piles, fields) {
  return {
    id: "game",
    kind: "solo",
    seq: 0,
    status: "playing",
    score: 500,
    moves: 0,
    runs: 0,
    deals_left: 0,
    turnovers: 0,
    can_undo: false,
    aids: true,
    piles: Object.fromEntries(Object.entries(piles).map(([name, text]) => [name, cards(text)])),
    ...fields,
  };
}

export function spider(piles, fields) {
  return snapshot(
    { t0: "KS", t1: "KS", t2: "KH", t3: "KH", stock: "", done: "", ...piles },
    fields,
  );
}

export function pyramid(piles, fields) {
  return snapshot({ p0: "", p1: "", p2: "", stock: "", waste: "", done: "", ...piles }, fields);
}

export const move = (from, to, count = 1) => ({ type: "move", from, to, count });
export const DEAL = { type: "deal" };
export const UNDO = { type: "undo" };

await loadShape(PYRAMID.tables);
