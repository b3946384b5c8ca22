import assert from "node:assert/strict";
import { test } from "node:test";

import { shapeOf } from "../../static/js/board/shapes.js";
import { actionTaken, holding, news, playName, summary } from "../../static/js/board/words.js";
import { clockTime } from "../../static/js/lib/format.js";
import { andList, fill } from "../../static/js/lib/i18n.js";
import { PYRAMID, SPIDER, move, pyramid, spider } from "./games.js";

const COLUMNS = spider({ t0: "## ## TS 9S", t1: "JH", t2: "" }, { deals_left: 1, moves: 1 });
const PAIRS = pyramid({ p0: "2S", p1: "KS", p2: "7H", stock: "## 6S", waste: "6H" });

test("a move between columns", () => {
  assert.equal(
    actionTaken(SPIDER.tables, COLUMNS.piles, move("t0", "t1", 2)),
    "Moved 10 of spades and 1 card on it from column 1 to column 2.",
  );
  assert.equal(
    holding(SPIDER.tables, COLUMNS.piles, { pile: "t1", count: 1 }, ["t0", "t2", "t3"]),
    "Holding Jack of hearts. Can go to column 1, column 3, column 4.",
  );
});

test("a move in Pyramid names each card by where to look for it", () => {
  const name = (play) => playName(PYRAMID.tables, PAIRS.piles, play);
  assert.equal(
    name(move("waste", "p2")),
    "pair the 6 of hearts on the waste with the 7 of hearts in row 2",
  );
  assert.equal(name(move("p1", "done")), "remove the King of spades in row 2");
});

test("piles are labelled from the exposed card down", () => {
  const label = (variant, game, pile) => shapeOf(variant.tables).words.label(variant, game, pile);
  assert.equal(
    label(SPIDER, COLUMNS, "t0"),
    "Column 1: 9 of spades, on 10 of spades, on 2 face down",
  );
  assert.equal(label(SPIDER, COLUMNS, "stock"), "Stock: 1 deal left");
  assert.equal(label(PYRAMID, PAIRS, "p0"), "Row 1 card 1: 2 of spades, covered");
  assert.equal(label(PYRAMID, PAIRS, "deck"), "Deal: 2 cards to deal, pass 1 of 2");
});

test("the news tells of runs, and of cards turned up or set free", () => {
  const finished = spider({ t0: "4H", done: "3S 2S AS" }, { runs: 1 });
  assert.equal(
    news(SPIDER, spider({ t0: "## 3S 2S" }), finished),
    "Run finished: 1 of 2. Column 1 shows 4 of hearts.",
  );
  assert.equal(
    news(PYRAMID, pyramid({ p0: "2S", p1: "KS" }), pyramid({ p0: "2S" }, { runs: 1 })),
    "1 of 2 rows cleared. 2 of spades is free.",
  );
});

test("the summary reads the whole table", () => {
  assert.equal(
    summary(SPIDER, COLUMNS),
    "Score 500, 1 move, 0 of 2 runs, 1 deal left. From the left: 9 of spades, Jack of hearts, empty, King of hearts.",
  );
});

test("numbers and lists go through Intl, and a player's text stays text", () => {
  assert.equal(fill("%(a)s %(b)s %(c)s", { a: 1200, b: -0, c: "$& %(a)s" }), "1200 0 $& %(a)s");
  assert.equal(andList(["a", "b", "c"]), "a, b and c");
  assert.deepEqual([7, 247, 3847].map(clockTime), ["0:07", "4:07", "1:04:07"]);
});
