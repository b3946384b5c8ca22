import pytest

from games.engine import VARIANTS, Deal, Move, NothingToUndo, Resign, Undo, apply, replay, undo

from .boards import board, play


@pytest.mark.parametrize(
    ("source", "target", "score"),
    [("AS", "2S", 499), ("## AS", "2S", 504), ("AS", "KS..2S", 599), ("## AS", "## KS..2S", 609)],
)
def test_a_move_costs_one_a_flip_earns_five_and_a_run_a_hundred(source, target, score):
    assert play(board("spider-1", t0=source, t1=target), Move("t0", "t1")).score == score


def test_a_deal_is_free_and_its_cards_are_not_flips():
    assert play(board("spider-1", rest="KS", stock="## " * 10), Deal()).score == 500


def test_undo_takes_back_the_points_keeps_the_cost_of_the_move_and_costs_one():
    position = board("spider-1", t0="## AS", t1="KS..2S")
    assert undo(*apply(position, Move("t0", "t1"))).score == 498


def test_undoing_a_deal_costs_one():
    assert undo(*apply(board("spider-1", rest="KS", stock="##"), Deal())).score == 499


def test_the_score_may_go_below_zero():
    assert play(board("spider-1", t0="AS", t1="2S", score=0), Move("t0", "t1")).score == -1


def test_a_log_cannot_undo_more_than_it_did():
    variant = VARIANTS["spider-1"]
    with pytest.raises(NothingToUndo):
        list(replay(variant, variant.cards, [Deal(), Undo(), Undo()]))


def test_resigning_changes_neither_cards_nor_score():
    variant = VARIANTS["spider-1"]
    before, after = replay(variant, variant.cards, [Resign()])
    assert after == before
