import pytest

from games.engine import IllegalMove, Move, apply

from .boards import board, pile, play

GAME = "progressive-spider"


def test_seven_to_ace_leaves_for_fifty():
    position = play(board(GAME, t0="9S..2S", t1="AS"), Move("t1", "t0"))
    assert (pile(position, "t0"), position.runs, position.score) == ("9S 8S", 1, 549)


@pytest.mark.parametrize(
    ("done", "leaves"),
    [
        ("", False),
        ("7H..AH", False),
        ("7S..AS", True),
        ("7S..AS KS..8S", False),
        ("7S..AS KS..8S 7S..AS", True),
    ],
)
def test_king_to_eight_leaves_only_behind_a_seven_to_ace_of_its_suit(done, leaves):
    position = play(board(GAME, t0="KS..9S", t1="8S", done=done), Move("t1", "t0"))
    assert (pile(position, "t0") == "") == leaves


def test_a_waiting_king_to_eight_follows_its_seven_to_ace_from_any_column():
    position = play(board(GAME, t0="4h KS..8S", t5="7S..2S", t6="AS"), Move("t6", "t5"))
    assert (pile(position, "t0"), position.runs, position.score) == ("4H", 2, 604)


def test_one_seven_to_ace_releases_only_one_king_to_eight():
    position = board(GAME, t0="KS..8S", t1="KS..8S", t5="7S..2S", t6="AS")
    assert play(position, Move("t6", "t5")).runs == 2


def test_a_whole_suit_leaves_as_two_runs():
    assert play(board(GAME, t0="KS..2S", t1="AS"), Move("t1", "t0")).runs == 2


def test_building_is_in_suit_once_the_stock_is_empty():
    early = board(GAME, t0="7H", t1="8S", stock="##")
    assert pile(play(early, Move("t0", "t1")), "t1") == "8S 7H"
    with pytest.raises(IllegalMove, match="one suit"):
        apply(board(GAME, t0="7H", t1="8S"), Move("t0", "t1"))
