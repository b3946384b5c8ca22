"""At one suit, tables that differ only by a trade between two pieces are searched as one."""

import pytest

from games.engine import Move, StockDeal, apply
from games.engine.visible import as_seen
from games.expert import QUICK_EFFORT
from games.expert.searching import Searcher
from tests.games.engine.boards import board

from .tables import RUN

KINGS = {f"t{i}": "## KS" for i in range(4, 10)}


def options(position):
    return [option.plays for option in Searcher().options(as_seen(position), QUICK_EFFORT)]


@pytest.mark.parametrize(("slug", "ways"), [("spider-1", 1), ("spider-2", 2)])
def test_two_homes_of_one_rank_are_one_way_to_turn_a_card(slug, ways):
    piles = {"t0": "## 7S", "t1": "## 8S", "t2": "## 9S 8S", "t3": "## AS", **KINGS}
    turning = [plays for plays in options(board(slug, **piles)) if plays[-1].source == "t0"]
    assert len([plays for plays in turning if len(plays) == 1]) == ways


def test_it_still_trades_to_finish_a_run():
    piles = {"t0": "KS QS JS TS 9S 8S", "t1": "## 9S 8S 7S 6S 5S 4S", "t2": "## 6S 5S 4S 3S 2S AS"}
    position = board("spider-1", **piles, t3="## KS", **KINGS, done=RUN * 2)
    for play in options(position)[0]:
        position = apply(position, play).position
    assert position.runs == 3


def test_before_a_deal_it_tells_the_trades_apart():
    piles = {"t0": "## 5S 4S 3S", "t1": "## 7S 6S 5S", "t2": "## JS", "t3": "## JS", **KINGS}
    found = options(board("spider-1", **piles, stock="## " * 20))
    assert set(found) == {(StockDeal(),), (Move("t0", "t1", 2), StockDeal())}
