import pytest

from games.engine import VARIANTS, Deal, Move, advise, apply, opening, read_deck, undo
from games.engine.notation import read_change, read_position, write_change, write_position

from .boards import board, pile, play
from .walks import seeded_deck
from .written import Written, lines

TRIPEAKS = VARIANTS["tripeaks"]


def to_waste(*names):
    return [Move(name, "waste") for name in names]


def test_the_opening_has_the_published_shape():
    deck = seeded_deck(TRIPEAKS, 1)
    piles = opening(TRIPEAKS, deck).piles
    assert list(map(len, TRIPEAKS.rows)) == [3, 6, 9, 10]
    assert [piles[f"p{n}"][0][:2] for n in range(28)] == [card[:2] for card in deck[:28]]
    assert [piles[f"p{n}"][0].face_up for n in range(28)] == [False] * 18 + [True] * 10
    assert piles["waste"] == (deck[28],)
    assert piles["stock"] == tuple(card.turned() for card in deck[:28:-1])


def test_what_covers_what():
    covers = {name: " ".join(below) for name, below in TRIPEAKS.covers.items()}
    assert [covers[name] for name in ("p0", "p2", "p4", "p5", "p8", "p9", "p17", "p27")] == [
        *("p3 p4", "p7 p8", "p10 p11", "p12 p13", "p16 p17", "p18 p19", "p26 p27", "")
    ]


@pytest.mark.parametrize(
    ("last", "card", "fits"),
    [
        ("7S", "8H", True),
        ("7S", "6S", True),
        ("KS", "AD", True),
        ("AS", "KD", True),
        ("7S", "7H", False),
        ("KS", "2S", False),
    ],
)
def test_a_card_follows_one_a_rank_away(last, card, fits):
    position = board("tripeaks", p0=card, waste=last)
    assert (TRIPEAKS.refusal(position, Move("p0", "waste")) is None) == fits


def test_a_card_turns_up_once_both_that_cover_it_are_gone():
    position = board("tripeaks", p0="9d", p3="5S", p4="6H", waste="4D")
    assert TRIPEAKS.refusal(position, Move("p0", "waste")).code == "not_free"
    assert pile(play(position, *to_waste("p3")), "p0") == "##"
    assert pile(play(position, *to_waste("p3", "p4")), "p0") == "9D"


def test_a_streak_earns_more_and_more_until_the_stock_turns():
    position = board(
        "tripeaks", p0="7d", p3="5S", p4="6H", p1="9S", p2="TS", waste="4D", stock="8c"
    )
    plays = [*to_waste("p3", "p4", "p0"), Deal(), *to_waste("p1", "p2")]
    scores = [play(position, *plays[: n + 1]).score for n in range(6)]
    assert scores == [1, 3, 21, 21, 37, 54]
    assert play(position, *plays).is_won


def test_undoing_a_stored_deal_brings_the_streak_back():
    position = board("tripeaks", p0="7d", p3="5S", p4="6H", waste="4D", stock="8c")
    dealt, change = apply(play(position, *to_waste("p3", "p4")), Deal())
    back = undo(dealt, read_change(write_change(change)))
    back = read_position(TRIPEAKS, write_position(back))
    assert (back.score, back.streak) == (2, 2)
    assert play(back, *to_waste("p0")).score == 2 + 3 + 15


def test_the_stock_goes_through_once():
    assert TRIPEAKS.refusal(board("tripeaks", p0="9S", waste="2H 4D"), Deal()).code == "empty_stock"


def test_the_hint_prefers_the_longer_streak_and_ends_with_the_stock():
    position = board("tripeaks", p0="6S", p1="8H", p18="9H", p19="TH", waste="7D", stock="2c")
    assert [(hint.play, hint.reason.code) for hint in advise(position)] == [
        (Move("p1", "waste"), "plays_in_a_row"),
        (Move("p0", "waste"), "clears_peak"),
        (Deal(), "new_cards"),
    ]


@pytest.mark.parametrize(
    "form",
    [
        "{rows}Waste: {waste}\nStock: {stock}",
        "{rows}Stock: {stock}\nWaste: {waste}",
        "waste: {waste}\nstock: {stock}\n{rows}",
        "{rows}Waste: {waste}\n{stock}",
        "{rows}{waste}\n{stock}",
    ],
)
def test_a_typed_deal_may_give_the_waste_its_own_line(form):
    deal = Written(TRIPEAKS, 1)
    text = form.format(rows=lines(deal.rows), waste=deal.stock[0], stock=" ".join(deal.stock[1:]))
    assert read_deck(TRIPEAKS, text) == deal.deck
