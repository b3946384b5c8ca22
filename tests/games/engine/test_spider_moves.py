import pytest

from games.engine import IllegalMove, Move, apply

from .boards import board, pile, play


def test_a_card_goes_on_the_next_rank_of_any_suit():
    position = play(board("spider-2", t0="7H", t1="8S"), Move("t0", "t1"))
    assert (pile(position, "t0"), pile(position, "t1")) == ("", "8S 7H")


@pytest.mark.parametrize(("card", "target"), [("7S", "9S"), ("7S", "7S"), ("KS", "AS")])
def test_a_card_goes_on_no_other_rank(card, target):
    with pytest.raises(IllegalMove, match="a rank higher"):
        apply(board("spider-2", t0=card, t1=target), Move("t0", "t1"))


def test_any_tail_of_a_run_in_suit_lifts():
    position = play(board("spider-2", t0="9S 8S 7S", t1="9H"), Move("t0", "t1", count=2))
    assert (pile(position, "t0"), pile(position, "t1")) == ("9S", "9H 8S 7S")


def test_a_mixed_run_does_not_lift():
    position = board("spider-2", t0="## 8S 7H", t1="9S")
    with pytest.raises(IllegalMove, match="one suit"):
        apply(position, Move("t0", "t1", count=2))


def test_a_face_down_card_does_not_lift_even_if_it_would_fit():
    with pytest.raises(IllegalMove):
        apply(board("spider-2", t0="8s 7S", t1="9S"), Move("t0", "t1", count=2))


def test_a_space_takes_any_run():
    position = play(board("spider-2", t0="2H 5S 4S"), Move("t0", "t1", count=2))
    assert pile(position, "t1") == "5S 4S"


def test_an_uncovered_card_turns_up():
    position = play(board("spider-2", t0="## 2h 7S", t1="8S"), Move("t0", "t1"))
    assert pile(position, "t0") == "## 2H"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("t0", "t0"), "already there"),
        (Move("t0", "t1", count=0), "so many"),
        (Move("t0", "t1", count=-1), "so many"),
        (Move("t0", "t1", count=2), "so many"),
        (Move("t1", "t0"), "so many"),
        (Move("t0", "t10"), "played there"),
        (Move("t0", "done"), "played there"),
        (Move("t0", "c0"), "played there"),
        (Move("stock", "t1"), "played from there"),
    ],
)
def test_a_senseless_move_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        apply(board("spider-2", t0="7S", stock="##"), move)


def test_a_move_leaves_the_earlier_position_as_it_was():
    position = board("spider-2", t0="## 7H", t1="8S")
    apply(position, Move("t0", "t1"))
    assert position == board("spider-2", t0="## 7H", t1="8S")
