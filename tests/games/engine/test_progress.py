import pytest

from games.engine import VARIANTS, StockDeal, apply, opening


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_nothing_is_home_or_turned_at_the_start(variant):
    position = opening(variant, variant.cards)
    assert (position.progress, position.turned_up) == (0, 0)


def test_the_stock_turns_nothing_up():
    variant = VARIANTS["klondike-3"]
    assert apply(opening(variant, variant.cards), StockDeal()).position.turned_up == 0
