from hypothesis import given
from hypothesis import strategies as st

from games.engine import VARIANTS, StockDeal, apply, opening, visible_piles
from games.engine.visible import as_seen
from games.expert import FULL_EFFORT, rounds
from games.expert.playing import advise, next_line
from games.expert.rounds import Allowance
from games.expert.searching import Searcher
from tests.games.engine.walks import seeded_deck

ONE_SUIT = VARIANTS["spider-1"]


def deep_samples(allowance, logit, slug="spider-1"):
    planned = allowance.before_a_turn(slug, logit).rounds
    return sum(each.options * each.samples for each in planned if each.turns)


def in_doubt(seed):
    """Three rows dealt with no move made."""
    position = opening(ONE_SUIT, seeded_deck(ONE_SUIT, seed))
    for _ in range(3):
        position = apply(position, StockDeal()).position
    return position


def test_only_a_doubtful_game_of_one_suit_goes_deep_and_the_more_for_more_doubt():
    assert deep_samples(Allowance(), 1) > deep_samples(Allowance(), 3) > 0
    assert deep_samples(Allowance(), 4) == deep_samples(Allowance(), 1, "spider-2") == 0


@given(st.lists(st.floats(-4, 6), max_size=100))
def test_no_game_overspends_its_allowance_or_is_left_with_no_trying_out(logits):
    allowance, spent = Allowance(), 0
    for logit in logits:
        spent += deep_samples(allowance, logit)
        for each in allowance.before_a_turn("spider-1", logit).rounds:
            for _ in range(each.options):
                allowance.spend(each)
    assert spent < rounds._DEEP_SAMPLES
    assert allowance.before_a_turn("spider-1", 1).rounds


def test_a_shared_allowance_runs_down_but_advice_never_depends_on_earlier_questions():
    allowance = Allowance()
    sharing, alone = Searcher(allowance=allowance), Searcher()
    for position in map(in_doubt, range(4)):
        next_line(sharing, as_seen(position), FULL_EFFORT)
        line = next_line(alone, as_seen(position), FULL_EFFORT).plays
        assert line == advise(ONE_SUIT, visible_piles(position)).actions
    assert deep_samples(allowance, 1) < deep_samples(Allowance(), 1)


def test_going_deep_changes_some_advice(monkeypatch):
    def lines():
        return [advise(ONE_SUIT, visible_piles(in_doubt(seed))).actions for seed in range(8)]

    deep, planned = lines(), rounds.Round
    monkeypatch.setattr(rounds, "Round", lambda *sizes, turns: planned(*sizes))
    assert lines() != deep
