from itertools import islice

import pytest

from games.engine import SPIDER_LEVELS, VARIANTS, apply, replay, visible_piles
from games.engine.visible import as_seen
from games.expert import QUICK_EFFORT
from games.expert.endings import shows_a_card
from games.expert.playing import advise, candidates, play
from games.expert.reading import read_piles
from tests.games.engine.walks import seeded_deck
from tests.support.analysis import LATE_TABLE


def end_of(table, line):
    """Fails unless the line is legal, and stops just where it shows a card or wins."""
    for each in line:
        assert not shows_a_card(table)
        table = apply(table, each).position
    assert shows_a_card(table) or table.is_won
    return tuple(table.piles.values())


@pytest.mark.parametrize("variant", SPIDER_LEVELS, ids=repr)
def test_the_advice_comes_first_and_other_lines_end_elsewhere(variant):
    deck, counts = seeded_deck(variant, 2), []
    plays = play(variant, deck, effort=QUICK_EFFORT).actions
    for table in islice(replay(variant, deck, plays[:-1]), 0, None, 20):
        piles = visible_piles(table)
        lines = candidates(variant, piles, effort=QUICK_EFFORT)
        assert lines[0] == advise(variant, piles, effort=QUICK_EFFORT)
        chances = [line.chance for line in lines]
        assert chances == sorted(chances, reverse=True)
        assert len({end_of(as_seen(table), line.actions) for line in lines}) == len(lines)
        counts.append(len(lines))
    assert max(counts) == 3


def test_a_win_in_sight_is_one_line_and_a_won_table_has_none():
    variant = VARIANTS["spider-2"]
    (line,) = candidates(variant, LATE_TABLE)
    table = read_piles(variant, LATE_TABLE)
    for each in line.actions:
        table = apply(table, each).position
    (won,) = candidates(variant, visible_piles(table))
    assert (line.chance, won.chance, won.actions) == (1, 1, ())
