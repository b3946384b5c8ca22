import pytest

from games.engine import Deal, IllegalMove, Move, apply, undo

from .boards import board, cards, heights, pile, play


def test_building_is_in_suit():
    with pytest.raises(IllegalMove, match="one suit"):
        apply(board("scorpion", t0="7H", t1="8D"), Move("t0", "t1"))


def test_a_face_up_card_lifts_with_all_that_lies_on_it():
    position = play(board("scorpion", t0="7H 2C KD", t1="8H"), Move("t0", "t1", count=3))
    assert pile(position, "t1") == "8H 7H 2C KD"


def test_a_face_down_card_does_not_lift():
    with pytest.raises(IllegalMove, match="face-up"):
        apply(board("scorpion", t0="7h 2C", t1="8H"), Move("t0", "t1", count=2))


def test_a_space_takes_only_a_king():
    position = board("scorpion", t0="7H KD 2C")
    assert pile(play(position, Move("t0", "t1", count=2)), "t1") == "KD 2C"
    with pytest.raises(IllegalMove, match="Only a King"):
        apply(position, Move("t0", "t1"))


def test_the_stock_deals_onto_the_first_three_columns():
    position = play(board("scorpion", rest="5D", stock="## ## ##"), Deal())
    assert heights(position) == [2, 2, 2, 1, 1, 1, 1]


def test_a_run_scores_and_stays():
    position = play(board("scorpion", t0="KS..2S", t1="AS"), Move("t1", "t0"))
    assert (position.runs, position.score) == (1, 599)
    assert position.piles["t0"] == cards("KS..AS")


def test_a_run_counts_only_as_a_whole_column():
    position = play(board("scorpion", t0="4H KS..2S", t1="AS"), Move("t1", "t0"))
    assert position.runs == 0
    assert play(position, Move("t0", "t1", count=13)).runs == 1


def test_moving_a_run_to_a_space_does_not_score_it_again():
    assert play(board("scorpion", t0="KS..AS"), Move("t0", "t1", count=13)).score == 499


def test_a_run_broken_up_again_takes_its_points_back():
    position, change = apply(board("scorpion", t0="KS..AS", stock="2h 3h 4h", score=600), Deal())
    assert (position.runs, position.score) == (0, 500)
    assert undo(position, change).score == 599


def test_four_runs_win():
    position = board("scorpion", t0="KS..AS", t1="KH..AH", t2="KD..AD", t3="KC..2C", t4="AC")
    assert play(position, Move("t4", "t3")).is_won
