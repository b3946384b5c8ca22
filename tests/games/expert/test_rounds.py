from hypothesis import given
from hypothesis import strategies as st

from games.engine import VARIANTS, StockDeal, apply, opening, visible_piles
from games.engine.visible import as_seen
from games.expert import FULL_EFFORT, rounds
from games.expert.playing import advise, next_line
from games.expert.rounds import GAME_WORK, try_out_for
from games.expert.searching import Searcher
from tests.games.engine.walks import seeded_deck

ONE_SUIT = VARIANTS["spider-1"]


def deep_work(logit, deals_left=2, spent=0, slug="spider-1"):
    planned = try_out_for(slug, False, deals_left, logit, spent)
    return planned.work if any(each.turns for each in planned.rounds) else 0


def in_doubt(seed):
    """Three rows dealt with no move made."""
    position = opening(ONE_SUIT, seeded_deck(ONE_SUIT, seed))
    for _ in range(3):
        position = apply(position, StockDeal()).position
    return position


def test_only_a_doubtful_game_of_one_suit_goes_deep_and_the_more_for_more_doubt():
    assert deep_work(1) > deep_work(3) > 0
    assert deep_work(5) == deep_work(1, slug="spider-2") == 0


@given(st.lists(st.tuples(st.floats(-4, 6), st.integers(0, 5)), max_size=100))
def test_no_game_is_given_more_than_its_work(choices):
    spent = 0
    for logit, deals_left in choices:
        spent += deep_work(logit, deals_left, spent)
    assert spent < GAME_WORK


def test_a_game_in_doubt_throughout_still_goes_deep_after_the_last_deal():
    given = []
    for deals_left in (5, 4, 3, 2, 1, 0):
        for _ in range(6):
            given.append(deep_work(1, deals_left, sum(given)))
    assert given[-6] > given[0] / 4


def test_a_games_choices_share_its_work_but_advice_never_depends_on_earlier_questions(monkeypatch):
    monkeypatch.setattr(rounds, "GAME_WORK", GAME_WORK // 10)
    sharing, alone = Searcher(one_game=True), Searcher()
    for position in map(in_doubt, range(8)):
        next_line(sharing, as_seen(position), FULL_EFFORT)
        line = next_line(alone, as_seen(position), FULL_EFFORT).plays
        assert line == advise(ONE_SUIT, visible_piles(position)).actions
    assert sharing.work < alone.work


def test_going_deep_changes_some_advice(monkeypatch):
    def lines():
        return [advise(ONE_SUIT, visible_piles(in_doubt(seed))).actions for seed in range(8)]

    deep = lines()
    shallow = tuple(each._replace(turns=0) for each in rounds._DEEPLY.rounds)
    monkeypatch.setattr(rounds, "_DEEPLY", rounds._DEEPLY._replace(rounds=shallow))
    assert lines() != deep
