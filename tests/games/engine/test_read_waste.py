"""The card that starts the waste in TriPeaks, wherever it is written."""

import pytest

from games.engine import VARIANTS, WrongDeck, read_deck
from games.forms.own_deal import OwnDealForm

from .written import Written, chunks, lines

TRIPEAKS = VARIANTS["tripeaks"]
DEAL = Written(TRIPEAKS, 3)
WASTE, *STOCK = DEAL.stock


def text(form):
    return form.format(
        rows=lines(DEAL.rows).strip(),
        table=" ".join(DEAL.codes[:28]),
        stock=" ".join(STOCK),
        tens=lines(chunks(STOCK, 10)).strip(),
        waste=WASTE,
    )


@pytest.mark.parametrize("table", ["{rows}", "{table}"])
@pytest.mark.parametrize("stock", ["{stock}", "{tens}", "Stock: {stock}", "Stock (23)\n{tens}"])
@pytest.mark.parametrize(
    "waste", ["{waste}", "Waste: {waste}", "Waste:\n{waste}", "Waste\n\n{waste}"]
)
def test_the_waste_may_stand_before_between_or_after(table, stock, waste):
    for parts in ([waste, table, stock], [table, waste, stock], [table, stock, waste]):
        assert read_deck(TRIPEAKS, text("\n".join(parts))) == DEAL.deck, parts


@pytest.mark.parametrize(
    "form",
    [
        "Gipfel:\n{rows}\nAblage: {waste}\nTalon: {stock}",
        "Picos: {table}\nMazo: {stock}\nDescarte: {waste}",
        "{rows}\nPioche\N{NO-BREAK SPACE}: {stock} Défausse\N{NO-BREAK SPACE}: {waste}",
        "Вершины\n{rows}\nКолода (23 карты):\n{stock}\nСброс:\n{waste}",
        "{stock}\n{waste}\n{rows}",
        "Waste:\n{rows}\nStock: {waste} {stock}",
    ],
)
def test_other_headings_and_orders(form):
    assert read_deck(TRIPEAKS, text(form)) == DEAL.deck


def test_a_waste_of_several_cards_is_a_game_under_way():
    with pytest.raises(WrongDeck, match="already begun"):
        read_deck(TRIPEAKS, text("{rows}\nAblage: {waste} {stock}"))


def test_reversing_the_stock_leaves_a_waste_that_was_given_apart():
    typed = text("{rows}\nWaste: {waste}\n{stock}")
    form = OwnDealForm({"variant": "tripeaks", "deck": typed, "reverse_stock": True})
    assert form.is_valid()
    assert [card.code for card in form.chosen_deck()[28:]] == [WASTE, *reversed(STOCK)]
