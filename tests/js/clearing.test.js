import assert from "node:assert/strict";
import { test } from "node:test";

import { nearestClearing } from "../../static/js/board/clearing.js";

const BOARD = { width: 320, height: 300 };
const NOTICE = { x: 10, y: 225, width: 300, height: 50 };

test("a notice on bare felt stays where it is wanted", () => {
  assert.deepEqual(nearestClearing(NOTICE, [], BOARD), { x: 10, y: 225 });
});

test("it keeps a gap from the top layer of a stock", () => {
  const stock = [260, 257, 254].map((y) => ({ x: 290, y, width: 25, height: 35 }));
  assert.deepEqual(nearestClearing(NOTICE, stock, BOARD), { x: 10, y: 201 });
});

test("a full table has no place for it", () => {
  assert.equal(
    nearestClearing(NOTICE, [{ x: 100, y: 20, width: 25, height: 260 }], BOARD),
    undefined,
  );
});
