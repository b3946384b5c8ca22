import random

import pytest

from games.engine import Deal, IllegalAction, Move, apply, legal_plays
from games.engine.blind import BlindJudge, UnseenCard

from .boards import board
from .walks import Walk, conceivable_plays, for_seeds, with_unseen_cards_rearranged


def verdict(position, line):
    """What a batch is told: nothing, or where and why it is refused."""
    judge = BlindJudge(position)
    for index, play in enumerate(line):
        try:
            judge.check_certain()
            judge.play(play)
        except IllegalAction as error:
            return index, error.code, str(error)
        # The real cards must allow whatever the judge has.
        position = apply(position, play).position
    return None


@for_seeds(12)
def test_rearranging_the_unseen_cards_changes_no_refusal(variant, seed):
    chance = random.Random(seed)
    start = position = chance.choice(Walk(variant, seed).positions)
    line = []
    while len(line) < 6 and (plays := legal_plays(position)):
        line.append(Deal() if Deal() in plays and chance.random() < 0.3 else chance.choice(plays))
        position = apply(position, line[-1]).position
    line.append(chance.choice(conceivable_plays(position)))
    other = with_unseen_cards_rearranged(start, seed)
    for first in range(len(line)):
        assert verdict(start, line[first:]) == verdict(other, line[first:])


@pytest.mark.parametrize("hidden", ["5s", "qs"])
@pytest.mark.parametrize("guess", [Move("t0", "t2"), Move("t3", "t0")])
def test_a_guess_at_a_card_just_turned_is_refused_right_or_wrong(hidden, guess):
    position = board("spider-1", t0=f"{hidden} 8S", t1="9S", t2="6S", t3="4S")
    assert verdict(position, [Move("t0", "t1"), guess])[:2] == (1, UnseenCard.code)


def test_cards_that_were_face_up_can_be_played_after_a_turn():
    position = board("spider-1", t0="## 8S", t1="9S", t2="7S")
    assert verdict(position, [Move("t0", "t1"), Move("t2", "t1")]) is None


@pytest.mark.parametrize("dealt", ["as", "7s"])
def test_nothing_follows_a_row_that_may_have_finished_a_run(dealt):
    position = board("spider-1", rest="5S", t0="KS..2S", stock="## " * 19 + dealt)
    assert verdict(position, [Deal(), Deal()])[:2] == (1, UnseenCard.code)


def test_rows_follow_one_another_where_no_run_is_near():
    position = board("spider-1", rest="5S", t0="KS..5S", stock="## " * 30)
    assert verdict(position, [Deal()] * 3) is None


def test_a_king_is_no_pair_for_a_card_just_turned():
    position = board("pyramid", p0="KS", stock="5h 2S")
    assert verdict(position, [Deal(), Move("stock", "p0")])[:2] == (1, UnseenCard.code)
