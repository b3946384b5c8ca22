import assert from "node:assert/strict";
import { test } from "node:test";

import { GameState } from "../../static/js/board/state.js";
import { DEAL, PYRAMID, SPIDER, UNDO, cards, move, pyramid, spider } from "./games.js";

const START = { t0: "## 8S", t1: "9H", t2: "9S", stock: "## ## ## ##" };
/** The server's reply to `move("t0", "t1")`. */
const MOVED = spider(
  { ...START, t0: "4H", t1: "9H 8S" },
  { seq: 1, score: 499, moves: 1, can_undo: true },
);

function stateAfter(snapshot, actions = [], variant = SPIDER) {
  const state = new GameState(variant, GameState.fresh(snapshot));
  for (const action of actions) assert.equal(state.push(action), null);
  return state;
}

const types = (actions) => actions.map(({ type }) => type);

test("an action shows at once, and waits in the queue under an id of its own", () => {
  const state = stateAfter(spider(START), [move("t0", "t1"), move("t1", "t2")]);
  assert.deepEqual(state.view.piles.t2, cards("9S 8S"));
  assert.deepEqual(state.saved.confirmed, spider(START));
  assert.equal(new Set(state.saved.queue.map(({ id }) => id)).size, 2);
});

test("a refused action is not queued", () => {
  const state = stateAfter(spider(START));
  assert.equal(state.push(move("t1", "t0")).code, "build_rule");
  assert.equal(state.push(UNDO).code, "nothing_to_undo");
  assert.equal(state.redo().code, "nothing_to_redo");
  assert.deepEqual(state.saved.queue, []);
});

test("nothing follows a resignation", () => {
  const state = stateAfter(spider(START), [{ type: "resign" }]);
  assert.equal(state.push(DEAL).code, "game_over");
});

test("an acknowledgement names the turned card, and keeps the later actions", () => {
  const state = stateAfter(spider(START), [move("t0", "t1"), move("t1", "t2")]);
  state.acknowledge(1, MOVED);
  assert.equal(state.saved.queue.length, 1);
  assert.deepEqual([state.view.piles.t0, state.view.piles.t2], [cards("4H"), cards("9S 8S")]);
});

test("undo and redo of a confirmed play need no reply", () => {
  const state = stateAfter(spider(START), [move("t0", "t1")]);
  state.acknowledge(1, MOVED);
  state.push(UNDO);
  assert.deepEqual(state.view.piles.t0, cards("## 8S"));
  state.redo();
  assert.deepEqual(state.view.piles.t0, cards("4H"));
  assert.ok(!state.canRedo);
  assert.ok(!JSON.stringify(state.nextBatch()).includes("faces"));
});

test("a new play clears what Redo would play", () => {
  const state = stateAfter(spider(START), [move("t0", "t1"), UNDO]);
  assert.ok(state.canRedo);
  state.push(move("t0", "t2"));
  assert.ok(!state.canRedo);
});

test("a wrong guess clears the history, so that undo asks the server", () => {
  const state = stateAfter(spider(START), [move("t0", "t1")]);
  state.acknowledge(1, { ...MOVED, score: 599 });
  state.push(UNDO);
  assert.ok(state.isAwaitingServer);
});

test("an undo that cannot be guessed goes alone, holds up plays, and can be redone", () => {
  const state = stateAfter(MOVED, [UNDO, UNDO]);
  assert.equal(state.push(DEAL).code, "awaiting_server");
  assert.deepEqual(types(state.nextBatch()), ["undo"]);
  state.acknowledge(1, spider(START, { seq: 2, can_undo: true }));
  assert.deepEqual(state.saved.undone, [move("t0", "t1")]);
});

test("a row from the stock ends its batch, but a draw does not", () => {
  const rows = stateAfter(spider(START), [move("t0", "t1"), DEAL, UNDO]);
  assert.deepEqual(types(rows.nextBatch()), ["move", "deal"]);
  const draws = stateAfter(pyramid({ p0: "2S", stock: "## ## 4S" }), [DEAL, DEAL], PYRAMID);
  assert.deepEqual(types(draws.nextBatch()), ["deal", "deal"]);
});

test("a batch holds at most 100 actions", () => {
  const toAndFro = Array.from({ length: 101 }, (_, n) =>
    n % 2 ? move("t2", "t1") : move("t1", "t2"),
  );
  assert.equal(stateAfter(MOVED, toAndFro).nextBatch().length, 100);
});
