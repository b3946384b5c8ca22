from collections import Counter

import pytest

from games.engine import VARIANTS, Deal, opening, shuffled

from .boards import heights, pile, play
from .walks import every_variant, seeded_deck

SPIDER = [6] * 4 + [5] * 6
SHALLOW = [5] * 4 + [4] * 6
STAIRS = [1, 2, 3, 4, 5, 6, 7]

# slug: columns, face-down cards in them, stock, deals, runs to win
OPENINGS = {
    "spider-1": (SPIDER, 44, 50, 5, 8),
    "spider-2": (SPIDER, 44, 50, 5, 8),
    "spider-4": (SPIDER, 44, 50, 5, 8),
    "big-spider": ([6] * 13, 65, 78, 6, 12),
    "spiderette": (STAIRS, 21, 24, 4, 4),
    "beetle": (SHALLOW, 0, 60, 6, 8),
    "arachnid": (SHALLOW, 34, 60, 6, 8),
    "black-widow": (SPIDER, 44, 50, 5, 8),
    "tarantula": (SPIDER, 44, 50, 5, 8),
    "wrapping-spider": (SPIDER, 44, 50, 5, 8),
    "double-spider": (SHALLOW, 34, 60, 6, 4),
    "progressive-spider": (SHALLOW, 34, 60, 6, 16),
    "grounds-for-divorce": ([5] * 10, 0, 54, 6, 8),
    "spider-web": ([4] * 3 + [3] * 4, 0, 28, 4, 4),
    "trapdoor-spider": ([6] * 5 + [5] * 4, 41, 54, 6, 8),
    "microbe": ([4] * 11, 22, 60, 6, 8),
    "brown-recluse": ([1] * 10, 0, 94, 94, 8),
    "scorpion": ([7] * 7, 12, 3, 1, 4),
    "simple-simon": ([8, 8, 8, 7, 6, 5, 4, 3, 2, 1], 0, 0, 0, 4),
    "mrs-mop": ([8] * 13, 0, 0, 0, 8),
    "will-o-the-wisp": ([3] * 7, 14, 31, 5, 4),
    "klondike-1": (STAIRS, 21, 24, 24, 4),
    "klondike-3": (STAIRS, 21, 24, 8, 4),
    "freecell": ([7] * 4 + [6] * 4, 0, 0, 0, 4),
}


def fresh(slug):
    return opening(VARIANTS[slug], seeded_deck(VARIANTS[slug], 1))


def test_these_are_all_the_games():
    assert VARIANTS.keys() == {*OPENINGS, "pyramid", "tripeaks"}


@pytest.mark.parametrize("slug", OPENINGS)
def test_the_opening_has_the_published_shape(slug):
    variant, position = VARIANTS[slug], fresh(slug)
    assert OPENINGS[slug] == (
        heights(position),
        sum(not card.face_up for name in variant.columns for card in position.piles[name]),
        len(position.piles["stock"]),
        variant.deals_left(position),
        variant.runs_to_win,
    )


@pytest.mark.parametrize(
    ("slug", "suits"),
    [
        ("spider-1", {"S": 104}),
        ("spider-2", {"S": 52, "H": 52}),
        ("spider-4", dict.fromkeys("SHDC", 26)),
    ],
)
def test_the_levels_differ_in_their_suits(slug, suits):
    assert Counter(card.suit for card in VARIANTS[slug].cards) == suits


def test_the_deck_is_dealt_row_by_row_past_the_complete_columns_and_then_to_the_stock():
    variant = VARIANTS["spiderette"]
    position = opening(variant, variant.cards)
    assert [card.code for card in position.piles["t0"]] == ["AS"]
    assert [card.code for card in position.piles["t1"]] == ["2S", "8S"]
    assert [card.code for card in position.piles["t2"]] == ["3S", "9S", "AH"]
    assert position.piles["stock"][-1].code == "3D"


@pytest.mark.parametrize(
    ("slug", "faces"),
    [("microbe", ["#O#O"] * 11), ("scorpion", ["###OOOO"] * 4 + ["OOOOOOO"] * 3)],
)
def test_some_games_mix_face_up_and_face_down_cards(slug, faces):
    position = fresh(slug)
    assert faces == [
        "".join("#" if word == "##" else "O" for word in pile(position, name).split())
        for name in VARIANTS[slug].columns
    ]


@pytest.mark.parametrize(
    ("slug", "cards"),
    [("spiderette", 3), ("will-o-the-wisp", 3), ("microbe", 5), ("grounds-for-divorce", 4)],
)
def test_a_short_last_deal_stops_when_the_cards_do(slug, cards):
    before = fresh(slug)
    before = play(before, *[Deal()] * (VARIANTS[slug].deals_left(before) - 1))
    after = play(before, Deal())
    added = [now - then for now, then in zip(heights(after), heights(before), strict=True)]
    assert added == [1] * cards + [0] * (len(added) - cards)


@every_variant
def test_a_shuffle_is_a_new_order_of_the_same_cards(variant):
    deck = shuffled(variant)
    assert Counter(deck) == Counter(variant.cards)
    assert deck != shuffled(variant)
