/** The queue: a session over a transport and a storage that the test controls. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTask } from "node:timers/promises";

import { Session } from "../../static/js/board/session.js";
import { GameState } from "../../static/js/board/state.js";
import { SPIDER, UNDO, cards, move, spider } from "./games.js";

const [THERE, BACK] = [move("t0", "t1"), move("t1", "t0")];

/** The game after `seq` moves of the 8 of spades, there and back. */
function after(seq, fields) {
  const piles = seq % 2 ? { t0: "9S", t1: "9H 8S" } : { t0: "9S 8S", t1: "9H" };
  return spider(piles, { seq, score: 500 - seq, moves: seq, can_undo: seq > 0, ...fields });
}

function fakeStorage(stored = null) {
  return {
    load: () => JSON.parse(JSON.stringify(stored)),
    save: (latest) => (stored = latest),
    watch(id, listener) {
      this.saveInAnotherTab = listener;
    },
  };
}

/** A session whose requests wait in `sent` until the test calls `reply`. */
function open(snapshot = after(0), storage = fakeStorage()) {
  const [sent, waiting, waits] = [[], [], []];
  const heard = { changes: 0, overruled: [], connection: [], replaced: [] };
  const transport = {
    send: (id, batch) => (sent.push(batch), new Promise((resolve) => waiting.push(resolve))),
    backOff: async (_, failures) => waits.push(failures),
  };
  const listener = {
    changed: () => (heard.changes += 1),
    overruled: (reason) => heard.overruled.push(reason),
    connection: (trouble) => heard.connection.push(trouble),
    replaced: (id) => heard.replaced.push(id),
  };
  const session = new Session(SPIDER, snapshot, { transport, storage, listener });
  async function reply(status, body = {}) {
    assert.equal(waiting.length, 1, "exactly one request is in flight");
    waiting.pop()({ status, ok: status === 200, body, retryAfter: 0 });
    await nextTask();
  }
  return { session, storage, sent, waits, heard, reply };
}

test("actions taken during a request go in the next batch", async () => {
  const { session, sent, reply } = open();
  for (const action of [THERE, BACK, THERE]) session.act(action);
  await reply(200, after(1));
  await reply(200, after(3));
  assert.deepEqual(
    sent.map(({ seq, actions }) => [seq, actions.length]),
    [
      [0, 1],
      [1, 2],
    ],
  );
  assert.ok(session.isSaved);
});

test("an illegal action, or one that the page has barred, is never sent", () => {
  const { session, sent } = open();
  assert.equal(session.act(BACK).code, "build_rule");
  session.refusal = { code: "time_up" };
  assert.equal(session.act(THERE).code, "time_up");
  assert.deepEqual(sent, []);
});

test("a lost reply is retried with the same ids, and only a second is reported", async () => {
  const { session, sent, waits, heard, reply } = open();
  session.act(THERE);
  await reply(0);
  assert.deepEqual(heard.connection, []);
  await reply(0);
  await reply(200, after(1));
  assert.deepEqual(sent, [sent[0], sent[0], sent[0]]);
  assert.deepEqual(
    [waits, heard.connection],
    [
      [1, 2],
      ["offline", null],
    ],
  );
});

for (const [kind, statuses, trouble] of [
  ["solo", [503], "busy"],
  ["solo", [429, 429], "busy"],
  ["race", [0, 0], "racing"],
]) {
  test(`${statuses} in a ${kind} game keeps the queue, and reports "${trouble}"`, async () => {
    const { session, heard, reply } = open(after(0, { kind }));
    session.act(THERE);
    for (const status of statuses) await reply(status);
    assert.deepEqual([heard.connection, session.isSaved], [[trouble], false]);
  });
}

test("a 409 for a batch that is partly applied sends the rest", async () => {
  const { session, sent, heard, reply } = open();
  session.act(THERE);
  session.act(BACK);
  await reply(0);
  await reply(409, { snapshot: after(1), applied: 1 });
  assert.deepEqual(sent[2], { seq: 1, actions: [sent[1].actions[1]] });
  assert.deepEqual(heard.overruled, []);
});

test("a 409 from play elsewhere takes the server's game, and says that moves were dropped", async () => {
  const { session, heard, reply } = open();
  session.act(THERE);
  await reply(409, { snapshot: after(4), applied: 0 });
  assert.deepEqual(session.state.view, after(4));
  assert.deepEqual(heard.overruled, [{ code: "moved_on" }]);
});

test("a 409 that drops nothing says nothing", async () => {
  const { session, heard, reply } = open();
  session.act(THERE);
  await reply(409, { snapshot: after(4), applied: 1 });
  assert.deepEqual([session.state.view, heard.overruled], [after(4), []]);
});

test("a refusal drops that action and all after it, and those before are sent again", async () => {
  const { session, sent, heard, reply } = open();
  for (const action of [THERE, BACK, THERE, BACK]) session.act(action);
  await reply(200, after(1));
  await reply(400, { code: "illegal_move", detail: "Not there.", index: 1 });
  assert.deepEqual(sent[2], { seq: 1, actions: [sent[1].actions[0]] });
  assert.deepEqual(heard.overruled, [{ code: "illegal_move", text: "Not there." }]);
  assert.deepEqual(session.state.view.piles, after(2).piles);
});

test("after a reload the stored queue is sent again, from its own seq", () => {
  const first = open();
  first.session.act(THERE);
  const second = open(after(1), first.storage);
  second.session.flush();
  assert.deepEqual(second.sent, first.sent);
});

test("a queue in the released format is still read and written", () => {
  const queued = { type: "move", from: "t0", to: "t1", count: 1, id: "1-2" };
  const stored = { confirmed: after(0), history: [], queue: [queued], undone: [], at: 1 };
  const { session, storage, sent } = open(after(0), fakeStorage(stored));
  session.act(BACK);
  assert.equal(sent[0].actions[0].id, "1-2");
  assert.deepEqual(Object.keys(storage.load()), Object.keys(stored));
});

test("the history survives a reload, unless the game has moved on", async () => {
  const { session, storage, reply } = open();
  session.act(THERE);
  await reply(200, after(1));
  assert.deepEqual(open(after(3), storage).session.state.saved.history, []);
  const reloaded = open(after(1), storage).session;
  reloaded.act(UNDO);
  assert.deepEqual(reloaded.state.view.piles.t0, cards("9S 8S"));
});

test("another tab's moves are followed, but never over unsent ones", () => {
  const { session, storage, heard } = open();
  storage.saveInAnotherTab(GameState.fresh(after(2)));
  assert.equal(session.state.view.seq, 2);
  session.act(THERE);
  storage.saveInAnotherTab(GameState.fresh(after(4)));
  session.refresh(after(4));
  assert.equal(session.state.view.seq, 2);
  storage.saveInAnotherTab({ successor: "next" });
  assert.deepEqual(heard.replaced, ["next"]);
});

test("a closed session still sends its queue, and reports no more changes", async () => {
  const { session, heard, reply } = open();
  session.act(THERE);
  session.close();
  await reply(200, after(1));
  assert.deepEqual([session.isSaved, heard.changes], [true, 1]);
});

test("a game that the server ends without an action is taken in, and does not start again", () => {
  const { session } = open(after(2));
  session.refresh(after(2, { status: "ended" }));
  assert.equal(session.state.view.status, "ended");
  session.refresh(after(2));
  assert.equal(session.state.view.status, "ended");
});

test("a queue that the first release stored is sent, and can be undone", () => {
  const earlier = open();
  earlier.session.act(THERE);
  const stored = earlier.storage.load();
  delete stored.confirmed.aids;
  const { session, sent } = open(after(0), fakeStorage(stored));
  session.flush();
  assert.deepEqual(sent, earlier.sent);
  assert.equal(session.state.view.can_undo, true);
});
