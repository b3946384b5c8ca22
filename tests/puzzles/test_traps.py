import pytest

from games.engine import Move
from puzzles.traps import describe
from tests.games.engine.boards import board

TABLE = board("spider-2", t0="## 7S", t1="## 8S", t2="## 7H", t3="## 9S", t4="## 8H", t5="6S")
OBVIOUS, ASIDE = Move("t0", "t1"), Move("t2", "t4")


@pytest.mark.parametrize(
    ("answer", "reason", "card"),
    [
        ([Move("t2", "t1")], "takes_place", "7H"),
        ([ASIDE, Move("t1", "t3")], "buries", "8S"),
        ([ASIDE, OBVIOUS], "too_soon", None),
        ([Move("t5", "t0")], "needed", None),
        ([ASIDE], "other", None),
    ],
)
def test_a_trap_is_explained_by_the_first_move_of_the_answer_that_it_spoils(answer, reason, card):
    trap = describe(TABLE, OBVIOUS, answer)
    assert (trap["reason"], trap.get("card")) == (reason, card)
