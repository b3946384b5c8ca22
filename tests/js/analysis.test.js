import assert from "node:assert/strict";
import { test } from "node:test";

import { percent } from "../../static/js/table/coach/chances.js";
import { describe, plot } from "../../static/js/table/coach/graph.js";
import { largestLosses } from "../../static/js/table/coach/losses.js";
import { describeGains, explain } from "../../static/js/table/coach/reasons.js";

const step = (seq, chance, more) => ({
  ...{ seq, chance, given_away: 0, luck: 0, undone: false },
  ...more,
});

test("only a certainty is shown as one", () => {
  assert.deepEqual([0, 0.001, 0.624, 0.999, 1].map(percent), ["0%", "1%", "62%", "99%", "100%"]);
});

test("the graph marks what was given away, but not what was taken back", () => {
  const paths = plot([
    step(0, 0.5),
    step(1, 0.1, { given_away: 0.4, undone: true }),
    step(2, 0.5),
    step(3, 0.6, { given_away: 0.2, luck: 0.3 }),
  ]);
  assert.equal(paths.drops, "M100.00 50.0V70.0");
});

test("a game with no action still has a graph", () => {
  assert.doesNotMatch(Object.values(plot([step(0, 0.5)])).join(), /NaN/);
});

test("a step tells play from luck", () => {
  assert.equal(
    describe(step(9, 0.4, { given_away: 0.01, luck: -0.12 })),
    "At step 9 the chance is 40%. You gave away 1 point. The cards took 12 points.",
  );
});

test("a reason names its cards, and an unknown one still has words", () => {
  assert.equal(
    explain("missed_join", { card: "9H", onto: "TH" }),
    "The 9 of hearts and the 10 of hearts could have been joined in suit first.",
  );
  assert.match(explain("from_a_later_release", {}), /^The expert prefers/);
});

test("the better line's gains are listed, the weightiest first", () => {
  assert.equal(
    describeGains({ joins: 3, spaces: 1 }),
    "Where the two lines end, the better one has 1 more space and 3 more joins in suit.",
  );
  assert.equal(describeGains({}), "");
});

test("an old analysis that found no mistake still lists its largest losses", () => {
  const steps = [0, 0.02, 0.3, 0.04, 0.01, 0.03].map((given_away, seq) =>
    step(seq, 0.5, { given_away, undone: seq === 2 }),
  );
  const listed = (mistakes) => largestLosses({ steps, mistakes }).map(({ seq }) => seq);
  assert.deepEqual(listed([]), [3, 5, 1]);
  assert.deepEqual(listed([{ seq: 5, cost: 0.03 }]), [3, 5, 1]);
});
