"""The board, reading only the tables, and the engine agree on random positions."""

import random

import pytest

from games import catalogue, engine
from tests.support.decks import seeded, shuffled_win

JUDGE = """async ([variant, cases]) => {
  const { legalPlays } = await import("/static/js/board/moves.js");
  const { guess, takeBack, cameTrue } = await import("/static/js/board/guess.js");
  return cases.map(({ before, play, after }) => {
    const { game, change } = guess(variant, before, play);
    const back = takeBack(variant.tables, after, change);
    return {
      legal: legalPlays(variant.tables, before.piles),
      guessed: cameTrue(game.piles, after.piles) && [game.score, game.runs, game.deals_left],
      undone: [back.piles, back.score],
    };
  });
}"""


def described(position):
    return {
        "piles": engine.visible_piles(position),
        "score": position.score,
        "runs": position.runs,
        "deals_left": position.variant.deals_left(position),
    }


def random_plays(variant, seed):
    """Mostly good plays, so as to reach spaces and finished runs, and some at random."""
    rng = random.Random(seed)
    position = engine.opening(variant, seeded(variant.slug, seed))
    for _ in range(120):
        if not (legal := engine.legal_plays(position)):
            return
        play = rng.choice((rng.random() < 0.8 and engine.suggest(position)[:1]) or legal)
        yield position, play
        position = engine.apply(position, play).position


@pytest.mark.parametrize("variant", engine.SPIDER_LEVELS, ids=repr)
def test_the_board_and_the_engine_agree(visitor, variant):
    cases = [case for seed in range(3) for case in random_plays(variant, seed)]
    if variant.slug == "spider-1":
        deck, plays = shuffled_win()
        cases += zip(engine.replay(variant, deck, plays), plays, strict=False)
    outcomes = [engine.apply(position, play) for position, play in cases]
    asked = [
        {"before": described(at), "play": engine.action_to_json(play), "after": described(after)}
        for (at, play), (after, _) in zip(cases, outcomes, strict=True)
    ]
    page = visitor()
    page.goto("/healthz")
    answers = page.evaluate(JUDGE, [catalogue.with_tables(variant), asked])

    for (position, play), (after, change), answer in zip(cases, outcomes, answers, strict=True):
        assert set(map(engine.action_from_json, answer["legal"])) == set(
            engine.legal_plays(position)
        )
        if play == engine.Deal() and after.runs > position.runs:
            continue  # It hangs on a card that the board had not seen.
        assert answer["guessed"] == [after.score, after.runs, variant.deals_left(after)]
        undone = engine.undo(after, change)
        assert answer["undone"] == [engine.visible_piles(undone), undone.score]
