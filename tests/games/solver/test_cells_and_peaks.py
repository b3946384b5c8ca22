from functools import cache

import pytest

from games.engine import VARIANTS, apply, legal_plays, numbered, opening
from games.solver import solve

from .positions import after, deal, small_game

FREECELL = VARIANTS["freecell"]
AMPLE = 120


def test_deal_11982_is_lost_and_its_neighbours_are_not():
    verdicts = [solve(opening(FREECELL, numbered(n)), seconds=AMPLE) for n in (11981, 11982, 11983)]
    assert [each.verdict for each in verdicts] == ["winnable", "unwinnable", "winnable"]


def test_a_line_sends_safe_cards_home_just_as_the_board_will():
    position = opening(FREECELL, numbered(617))
    for play in solve(position, seconds=AMPLE).plays:
        assert FREECELL.safe_moves(position.piles)[:1] in ([], [play])
        position = apply(position, play).position


@pytest.mark.parametrize("slug", ["freecell", "tripeaks"])
def test_a_game_is_won_from_every_stage_of_a_win(slug):
    position = deal(slug, 1)
    plays = solve(position, seconds=AMPLE).plays
    for made in (5, len(plays) // 2, len(plays) - 1):
        assert solve(after(position, plays[:made]), seconds=AMPLE).verdict == "winnable"


def best_score(position):
    """By trying every line. None if none wins."""

    @cache
    def best(line):
        now = after(position, line)
        scores = [best((*line, play)) for play in legal_plays(now)]
        return now.score if now.is_won else max(filter(None, scores), default=None)

    return best(())


def test_given_time_the_score_in_tripeaks_is_the_best_there_is():
    positions = [small_game(VARIANTS["tripeaks"], seed) for seed in range(40)]
    scores = [solve(each, seconds=AMPLE, shorten_for=AMPLE).score for each in positions]
    assert any(scores)
    assert scores == list(map(best_score, positions))
