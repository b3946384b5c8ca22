import pytest

from games.engine import Deal, IllegalDeal, IllegalMove, Move, apply

from .boards import board, pile, play


def recluse(**piles):
    return board("brown-recluse", rest="5D", **piles)


def test_the_stock_turns_one_card_onto_the_waste():
    position = play(recluse(stock="## 3h", waste="9S"), Deal())
    assert (pile(position, "stock"), pile(position, "waste")) == ("##", "9S 3H")


def test_the_stock_is_gone_through_once():
    with pytest.raises(IllegalDeal, match="stock is empty"):
        apply(recluse(waste="9S"), Deal())


def test_the_last_card_of_the_waste_plays_to_a_column():
    position = play(recluse(waste="9S 4H"), Move("waste", "t0"))
    assert (pile(position, "t0"), position.score) == ("5D 4H", 499)


def test_nothing_is_played_to_the_waste():
    with pytest.raises(IllegalMove, match="Only the stock"):
        apply(recluse(waste="6D"), Move("t0", "waste"))


def test_a_space_fills_itself_from_the_waste():
    position = play(recluse(t0="4S", waste="9S TS", stock="2h"), Move("t0", "t1"))
    assert (pile(position, "t0"), pile(position, "waste")) == ("TS", "9S")


def test_with_no_waste_a_space_fills_itself_from_the_stock_and_scores_no_flip():
    position = play(recluse(t0="4S", stock="2h"), Move("t0", "t1"))
    assert (pile(position, "t0"), position.score) == ("2H", 499)


def test_a_chain_of_spaces_fills_from_the_left_the_waste_first():
    position = recluse(t2="KS..2S", t7="AS", waste="9H", stock="## 3c")
    position = play(position, Move("t7", "t2"))
    assert [pile(position, name) for name in ("t2", "t7", "waste")] == ["9H", "3C", ""]


def test_at_the_end_a_space_takes_only_a_king_or_its_run():
    position = recluse(t0="", t1="2H KS QS")
    assert pile(play(position, Move("t1", "t0", count=2)), "t0") == "KS QS"
    with pytest.raises(IllegalMove, match="Only a King"):
        apply(position, Move("t1", "t0"))
