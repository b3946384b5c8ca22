import pytest

from games.engine import Deal, GameOver, Move, apply

from .boards import board, cards, pile, play


def test_a_finished_run_leaves_and_the_card_under_it_turns_up():
    position = play(board("spider-2", t0="5h KS..2S", t1="AS"), Move("t1", "t0"))
    assert pile(position, "t0") == "5H"
    assert position.piles["done"] == cards("KS..AS")
    assert position.runs == 1


def test_a_mixed_run_stays():
    position = play(board("spider-2", t0="KS..2S", t1="AH"), Move("t1", "t0"))
    assert position.runs == 0


def test_a_run_that_needs_a_face_down_king_stays():
    position = play(board("spider-2", t0="ks QS..2S", t1="AS"), Move("t1", "t0"))
    assert position.runs == 0


def test_a_deal_can_finish_two_runs():
    position = board("spider-2", rest="5S", t0="KS..2S", t1="KH..2H", stock="ah as")
    position = play(position, Deal())
    assert (position.runs, position.score) == (2, 700)


def test_a_run_leaving_can_uncover_another():
    position = play(board("spider-2", t0="KH..AH KS..2S", t1="AS"), Move("t1", "t0"))
    assert (position.runs, pile(position, "t0")) == (2, "")


def test_the_last_run_wins_and_ends_the_game():
    position = board("spider-1", t0="KS..2S", t1="AS", done="KS..AS " * 7)
    won = play(position, Move("t1", "t0"))
    assert (position.is_won, won.is_won) == (False, True)
    with pytest.raises(GameOver):
        apply(won, Deal())
