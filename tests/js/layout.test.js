import assert from "node:assert/strict";
import { test } from "node:test";

import { hitTest, layOut } from "../../static/js/board/layout.js";
import { shapeOf } from "../../static/js/board/shapes.js";
import { PYRAMID, SPIDER, pyramid, spider } from "./games.js";

const DESKTOP = { width: 1440, height: 800 };
const SIDEWAYS = { width: 760, height: 340 };
const UPRIGHT = { width: 390, height: 700 };

const LONG = "## ## ## ## KS QS JS TS 9S 8S 7S 6S 5S 4S KH QH JH TH 9H 8H 7H 6H 5H 4H";
const COLUMNS = spider({
  t0: LONG,
  t1: "## 9H 8H",
  t2: "",
  stock: "## ## ## ## ##",
  done: "3S 2S AS",
});

/** The frame leaves room for the stock beside a pyramid of the real size. */
const ROWS = [0, 1, 3, 6, 10, 15, 21].map((first, row) =>
  Array.from({ length: row + 1 }, (_, place) => `p${first + place}`),
);
const SEVEN_ROWS = { ...PYRAMID, tables: { ...PYRAMID.tables, rows: ROWS } };
const everyPlace = (card) => Object.fromEntries(ROWS.flat().map((pile) => [pile, card]));
const PAIRS = pyramid({ ...everyPlace("2S"), stock: "## ## 6S", waste: "6H" });

function lay(size, variant, game, options) {
  const usual = { leftHanded: false, largePrint: false, fanned: null };
  return layOut(size, variant, game.piles, { ...usual, ...options });
}

function assertOnBoard({ spots, cardWidth, cardHeight }, { width, height }) {
  for (const { x, y } of Object.values(spots).flat())
    assert.ok(x >= 0 && y >= 0 && x + cardWidth <= width && y + cardHeight <= height, `${x} ${y}`);
}

/** A column of face-up cards, none of which continues a run. */
const unlinked = (count) =>
  Array.from({ length: count }, (_, n) => (n % 2 ? "9H" : "4S")).join(" ");

const gaps = (spots) => spots.slice(1).map(({ y }, index) => y - spots[index].y);

for (const [variant, game] of [
  [SPIDER, COLUMNS],
  [SEVEN_ROWS, PAIRS],
]) {
  for (const size of [DESKTOP, SIDEWAYS, UPRIGHT]) {
    test(`${variant.slug} fits ${size.width}×${size.height}, with the stock at either hand`, () => {
      for (const leftHanded of [false, true]) {
        const layout = lay(size, variant, game, { leftHanded });
        assertOnBoard(layout, size);
        for (const [pile, cards] of Object.entries(game.piles))
          assert.equal(layout.spots[pile].length, cards.length);
        assert.equal(layout.slots[layout.dealer][0].x < size.width / 2, leftHanded);
        const { main } = shapeOf(variant.tables).layout;
        assert.ok(layout.slots[main.at(-2)][0].x < layout.slots[main.at(-1)][0].x);
      }
    });
  }
}

test("only a long column closes up, and its face-down cards most", () => {
  const { spots, squeezed } = lay(SIDEWAYS, SPIDER, COLUMNS);
  assert.deepEqual(squeezed, ["t0"]);
  assert.ok(gaps(spots.t0)[0] < gaps(spots.t0).at(-1));
  assert.ok(gaps(spots.t0).at(-1) < gaps(spots.t1).at(-1));
});

test("the inside of a run folds before anything else gives way", () => {
  const { spots, strip } = lay(DESKTOP, SPIDER, COLUMNS);
  const steps = gaps(spots.t0);
  assert.ok(steps[5] < strip - 2);
  for (const end of [4, 13, 14]) assert.ok(steps[end] > strip - 1);
  assert.ok(Math.abs(steps[0] - gaps(spots.t1)[0]) <= 1);
});

test("however long a column is, each index fits its strip and half the last card shows", () => {
  for (const size of [DESKTOP, SIDEWAYS, UPRIGHT])
    for (const largePrint of [false, true])
      for (let count = 2; count <= 60; count += 1) {
        const layout = lay(size, SPIDER, spider({ t0: `## ${unlinked(count)}` }), { largePrint });
        const spots = layout.spots.t0.slice(1);
        const last = spots.at(-1).y;
        gaps(spots).forEach((gap, n) => assert.ok(spots[n].fit * layout.index <= gap));
        assert.ok(last + layout.cardHeight / 2 <= layout.floor);
        if (spots[0].fit < 0.9 && size !== UPRIGHT)
          assert.ok(last + layout.cardHeight > size.height);
      }
});

test("a fanned column shows a full strip of every card, within the board", () => {
  const layout = lay(SIDEWAYS, SPIDER, COLUMNS, { fanned: "t0" });
  assertOnBoard(layout, SIDEWAYS);
  const steps = gaps(layout.spots.t0.slice(4)).filter((gap) => gap > 0);
  assert.ok(steps.length > 10 && steps.every((gap) => gap >= layout.strip - 1));
});

test("small cards, or the player's choice, bring large print", () => {
  assert.ok(!lay(DESKTOP, SPIDER, COLUMNS).large);
  assert.ok(lay(DESKTOP, SPIDER, COLUMNS, { largePrint: true }).large);
  assert.ok(lay({ width: 220, height: 400 }, SPIDER, COLUMNS).large);
});

test("the stock shows a card for each deal, and a run only its highest", () => {
  const { spots } = lay(DESKTOP, SPIDER, COLUMNS);
  assert.equal(spots.stock.filter(({ covered }) => !covered).length, 2);
  assert.deepEqual(
    spots.done.map(({ covered }) => covered),
    [false, true, true],
  );
});

test("a point picks the card under it, with those on top", () => {
  const layout = lay(DESKTOP, SPIDER, COLUMNS);
  const at = ({ x, y }) => hitTest(layout, { x: x + 5, y: y + 2 });
  assert.deepEqual(
    layout.spots.t1.map((spot) => at(spot).count),
    [3, 2, 1],
  );
  assert.deepEqual(at(layout.slots.t2[0]), { pile: "t2", count: 0 });
  assert.deepEqual(at(layout.spots.stock[0]), { pile: "stock", count: 0 });
  assert.equal(at({ x: -50, y: -50 }), null);
});

test("the pyramid's lower row lies on top, and a card that has gone catches no point", () => {
  const full = lay(DESKTOP, SEVEN_ROWS, PAIRS);
  const corner = { x: full.spots.p0[0].x + 2, y: full.spots.p1[0].y + 2 };
  assert.ok(full.spots.p1[0].z > full.spots.p0[0].z);
  assert.equal(hitTest(full, corner).pile, "p1");
  assert.equal(
    hitTest(lay(DESKTOP, SEVEN_ROWS, pyramid({ ...everyPlace(""), p0: "2S" })), corner).pile,
    "p0",
  );
});

test("the number keys reach the pyramid's free cards from the left", () => {
  const { layout } = shapeOf(PYRAMID.tables);
  assert.deepEqual(layout.numbered(pyramid({ p0: "2S", p1: "KS", p2: "7H" }).piles), ["p1", "p2"]);
  assert.deepEqual(layout.numbered(pyramid({ p0: "2S" }).piles), ["p0"]);
});
