import assert from "node:assert/strict";
import { test } from "node:test";

import { cardsFitted } from "../../static/js/board/fits.js";
import { shapeOf } from "../../static/js/board/shapes.js";
import { followedBy } from "../../static/js/table/coach/line.js";
import { DEAL, PYRAMID, SPIDER, move, pyramid, spider } from "./games.js";

const fitted = ({ tables }, { piles }, pile, count = 1) =>
  cardsFitted(shapeOf(tables), piles, { pile, count }).map((card) => `${card.pile} ${card.count}`);

test("a card fits the ranks above it, though either is buried", () => {
  const game = spider({ t0: "## 8S 2H", t1: "9H", t2: "## 9S KH 4S", t3: "" });
  assert.deepEqual(fitted(SPIDER, game, "t0", 2), ["t1 1", "t2 3"]);
  assert.deepEqual(fitted(SPIDER, game, "t0", 3), []);
});

test("in a pyramid it fits a partner that is still covered, but not one deep in the waste", () => {
  const game = pyramid({ p0: "9S", p1: "KH", stock: "4H", waste: "9H 5S" });
  assert.deepEqual(fitted(PYRAMID, game, "stock"), ["p0 1"]);
});

test("a line survives a pair taken in the other order, and no other pair", () => {
  const { piles } = pyramid({ p1: "4H", p2: "9S", waste: "9H" });
  const line = [move("p1", "p2"), DEAL];
  assert.deepEqual(followedBy(PYRAMID.tables, piles, line, move("p2", "p1")), line);
  assert.equal(followedBy(PYRAMID.tables, piles, line, move("p1", "waste")), null);
  assert.equal(followedBy(PYRAMID.tables, piles, line, DEAL), null);
});

test("an Ace sent to the other foundation takes the rest of the line with it", () => {
  const tables = { ...SPIDER.tables, sides: [{ kind: "foundation", piles: ["f0", "f1"] }] };
  const { piles } = spider({ t0: "2S AS", t1: "AH", f0: "", f1: "" });
  const line = [move("t0", "f0"), move("t0", "f0"), move("t1", "f1")];
  assert.deepEqual(followedBy(tables, piles, line, move("t0", "f1")), [
    move("t0", "f1"),
    move("t0", "f1"),
    move("t1", "f0"),
  ]);
});

test("a card may go home early, unless the line has a use for its pile first", () => {
  const tables = { ...SPIDER.tables, sides: [{ kind: "foundation", piles: ["f0", "f1"] }] };
  const { piles } = spider({ t0: "8S", t1: "9H", t2: "AH", f0: "", f1: "" });
  const [home, build] = [move("t2", "f0"), move("t0", "t1")];
  assert.deepEqual(followedBy(tables, piles, [build, home, DEAL], home), [home, build, DEAL]);
  assert.equal(followedBy(tables, piles, [move("t0", "t2"), home], home), null);
  assert.equal(followedBy(tables, piles, [build, DEAL, home], home), null);
  assert.equal(followedBy(tables, piles, [home, build], build), null);
});

test("one space is as good as another only once the stock is empty", () => {
  const line = [move("t0", "t1"), move("t3", "t1")];
  const follow = (stock) =>
    followedBy(SPIDER.tables, spider({ t1: "", t2: "", stock }).piles, line, move("t0", "t2"));
  assert.deepEqual(follow(""), [move("t0", "t2"), move("t3", "t2")]);
  assert.equal(follow("## ## ## ##"), null);
});
