import assert from "node:assert/strict";
import { test } from "node:test";

import { cameTrue, guess, takeBack } from "../../static/js/board/guess.js";
import { legalPlays, refusal } from "../../static/js/board/moves.js";
import { refusalText } from "../../static/js/board/refusals.js";
import { DEAL, PYRAMID, SPIDER, cards, move, pyramid, spider } from "./games.js";

test("a move costs a point, and the card that it uncovers is left unnamed", () => {
  const { game } = guess(SPIDER, spider({ t0: "## 8S", t1: "9H" }), move("t0", "t1"));
  assert.deepEqual([game.piles.t0, game.piles.t1], [cards("?"), cards("9H 8S")]);
  assert.deepEqual([game.score, game.moves, game.can_undo], [499, 1, true]);
});

test("a finished run leaves and scores, and the last one wins", () => {
  const first = guess(SPIDER, spider({ t0: "## 3S 2S", t1: "AS" }), move("t1", "t0")).game;
  assert.deepEqual([first.piles.t0, first.piles.done], [cards("?"), cards("3S 2S AS")]);
  assert.deepEqual([first.runs, first.score, first.status], [1, 599, "playing"]);
  const last = spider({ t0: "3H 2H", t1: "AH", done: "3S 2S AS" }, { runs: 1 });
  assert.equal(guess(SPIDER, last, move("t1", "t0")).game.status, "won");
});

test("a short last deal goes to the first columns, with the faces that are known", () => {
  const { game } = guess(SPIDER, spider({ stock: "## ##" }), { ...DEAL, faces: ["4H"] });
  const { t0, t1, t2 } = game.piles;
  assert.deepEqual([t0, t1, t2], [cards("KS 4H"), cards("KS ?"), cards("KH")]);
  assert.deepEqual([game.deals_left, game.moves, game.score], [0, 0, 500]);
});

test("a pair is discarded, and scores the row that it clears", () => {
  const { game } = guess(PYRAMID, pyramid({ p0: "KS", p1: "6S", p2: "7H" }), move("p1", "p2"));
  assert.deepEqual([game.piles.done, game.runs, game.score], [cards("6S 7H"), 1, 530]);
});

test("a turnover hides the waste, and its cost stops at the floor", () => {
  const { game } = guess(PYRAMID, pyramid({ p0: "6S", waste: "2S 3S" }, { score: 4 }), DEAL);
  assert.deepEqual([game.piles.stock, game.piles.waste], [cards("## ?"), []]);
  assert.deepEqual([game.turnovers, game.score], [1, 0]);
});

test("an undo hides a card again, and the redo remembers its face", () => {
  const { change } = guess(SPIDER, spider({ t0: "## 8S", t1: "9H" }), move("t0", "t1"));
  const named = spider({ t0: "4H", t1: "9H 8S" }, { score: 499, moves: 1 });
  const { game, redo } = takeBack(SPIDER.tables, named, change);
  assert.deepEqual([game.piles.t0, game.score, game.moves], [cards("## 8S"), 498, 2]);
  assert.deepEqual(redo.faces, ["4H"]);
});

for (const [variant, start] of [
  [SPIDER, spider({ t0: "## 3S 2S", t1: "## AS", t2: "4H", t3: "2H", stock: "## ## ## ##" })],
  [PYRAMID, pyramid({ p0: "2S", p1: "KS", p2: "7H", stock: "## 6S", waste: "6H" })],
  [PYRAMID, pyramid({ p0: "2S", waste: "JH 4S" })],
]) {
  test(`every play in ${variant.slug} can be taken back, and changes nothing in place`, () => {
    const copy = structuredClone(start);
    const plays = legalPlays(variant.tables, start);
    assert.ok(plays.length > 0);
    for (const play of plays) {
      const { game, change } = guess(variant, start, play);
      const undone = takeBack(variant.tables, game, change).game;
      assert.deepEqual([undone.piles, undone.runs, undone.turnovers], [copy.piles, 0, 0]);
    }
    assert.deepEqual(start, copy);
  });
}

test("a guess comes true if only its unnamed cards differ", () => {
  const guessed = { t0: cards("## ?") };
  assert.ok(cameTrue(guessed, { t0: cards("## 4H") }));
  assert.ok(!cameTrue(guessed, { t0: cards("9S 4H") }));
  assert.ok(!cameTrue(guessed, { t0: cards("## 4H 3H") }));
});

for (const [code, variant, game, play] of [
  ["same_pile", SPIDER, spider(), move("t0", "t0")],
  ["no_card", SPIDER, spider({ t0: "" }), move("t0", "t1")],
  ["not_up", SPIDER, spider({ t0: "## QS" }), move("t0", "t1", 2)],
  ["not_up", SPIDER, spider({ t0: "QS", t1: "?" }), move("t0", "t1")],
  ["out_of_play", SPIDER, spider({ done: "3S 2S AS" }), move("done", "t0")],
  ["not_a_target", SPIDER, spider(), move("t0", "stock")],
  ["lift_rule", SPIDER, spider({ t0: "QS JH" }), move("t0", "t1", 2)],
  ["build_rule", SPIDER, spider(), move("t0", "t1")],
  ["deal_blocked", SPIDER, spider({ t0: "", t1: "KS QS", stock: "##" }), DEAL],
  ["stock_empty", SPIDER, spider(), DEAL],
  ["free_rule", PYRAMID, pyramid({ p0: "6S", p1: "7H" }), move("p1", "p0")],
  ["pair_rule", PYRAMID, pyramid({ p1: "6S", p2: "6H" }), move("p1", "p2")],
  ["passes_spent", PYRAMID, pyramid({ waste: "2S" }, { turnovers: 1 }), DEAL],
]) {
  test(`a refusal has the code ${code}, and a sentence`, () => {
    const refused = refusal(variant.tables, game, play);
    assert.equal(refused.code, code);
    assert.match(refusalText(refused), /^[A-Z].+\.$/);
  });
}
