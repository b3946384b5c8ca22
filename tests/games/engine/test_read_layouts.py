"""Deals written by rows or by columns read back the same, or are refused."""

import json
import textwrap

import pytest

from games.engine import VARIANTS, Order, WrongDeck, read_deal, read_deck

from .written import FORMS, IN_COLUMNS, LABELLED, Written, chunks, lines, solvitaire

SPIDER, KLONDIKE = VARIANTS["spider-4"], VARIANTS["klondike-1"]
every_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def complaint(variant, text, order=None):
    with pytest.raises(WrongDeck) as refusal:
        read_deck(variant, text, order)
    return str(refusal.value)


@every_game
def test_every_form_reads_back_the_same(variant):
    for seed in range(2):
        deal = Written(variant, seed)
        for name, write in FORMS.items():
            reading = read_deal(variant, write(deal))
            assert not reading.is_ragged, name
            if reading.is_ambiguous:
                assert variant.slug in {"scorpion", "mrs-mop"}, name
                meant = Order.COLUMNS if name in IN_COLUMNS or "PySol" in name else Order.ROWS
                assert read_deck(variant, write(deal), meant) == deal.deck, name
            if name in LABELLED or variant.slug != "scorpion":
                assert reading.deck == deal.deck, name


@every_game
def test_dealing_order_may_be_wrapped_at_any_width(variant):
    deal = Written(variant, 1)
    tens = " ".join(deal.codes).replace("T", "10")
    texts = [lines(chunks(deal.codes, width)) for width in (*range(1, 15), 24, 28, 50, 52, 54, 78)]
    texts += [textwrap.fill(tens, width) for width in (*range(8, 30), 72, 80)]
    texts += [textwrap.fill(tens.replace(" ", gap), 31) for gap in ("  ", ", ", " - ")]
    texts += ["\n".join(chunks("".join(deal.codes), width)) for width in (7, 15, 80)]
    for text in texts:
        reading = read_deal(variant, text)
        assert not reading.is_ragged, text
        # Thirteen lines of eight are exactly the columns of Mrs Mop.
        is_mrs_mop = variant.slug == "mrs-mop" and reading.is_ambiguous
        assert (read_deck(variant, text, Order.ROWS) if is_mrs_mop else reading.deck) == deal.deck


@every_game
def test_a_card_on_the_wrong_line_is_refused(variant):
    deal = Written(variant, 1)
    if variant.slug == "brown-recluse":
        return  # Its columns are one card high, so the order is dealing order all the same.
    deal.columns[2].append(deal.columns[:5][-1].pop())
    for form in ("columns", "the stock, then columns", "Freecell Solver", "Solvitaire"):
        assert "do not fit" in complaint(variant, FORMS[form](deal)), form


def test_a_square_is_ambiguous_and_is_read_in_dealing_order():
    scorpion = VARIANTS["scorpion"]
    deal = Written(scorpion, 1)
    reading = read_deal(scorpion, FORMS["rows"](deal))
    assert (reading.deck, reading.is_ambiguous) == (deal.deck, True)


def test_another_program_s_heights_are_named():
    deal = Written(SPIDER, 1)
    columns = [deal.columns[n] for n in (0, 4, 5, 1, 6, 7, 2, 8, 9, 3)]
    assert complaint(SPIDER, lines([*columns, deal.stock])) == (
        "The heights do not fit. Spider Four Suits has columns of 6, 6, 6, 6, 5, 5, 5, 5, 5, 5 "
        "cards, and these lines have 6, 5, 5, 6, 5, 5, 6, 5, 5, 6. "
        "Check that the right game is chosen, and that no card is on the wrong line."
    )


@pytest.mark.parametrize(
    ("written", "chosen"),
    [
        ("beetle", "spider-4"),
        ("spider-4", "mrs-mop"),
        ("klondike-1", "will-o-the-wisp"),
        ("simple-simon", "scorpion"),
        ("simple-simon", "pyramid"),
    ],
)
def test_the_columns_of_another_game_are_refused(written, chosen):
    for form in ("columns", "PySol"):
        assert "not fit" in complaint(VARIANTS[chosen], FORMS[form](Written(VARIANTS[written], 1)))


def test_a_missing_card_added_at_the_end_is_not_dealt_in_the_wrong_place():
    deal = Written(SPIDER, 1)
    lost = deal.columns[1].pop()
    text = FORMS["columns"](deal)
    assert f"Missing: {lost}." in complaint(SPIDER, text)
    for ending in (f" {lost}", f"\n{lost}"):
        assert "do not fit" in complaint(SPIDER, text.strip() + ending)


def test_a_mistyped_card_under_a_title_is_the_only_complaint():
    deal = Written(KLONDIKE, 1)
    deal.columns[0] = ["1S"]
    assert "not a card: “1S”. " in complaint(KLONDIKE, "My best deal\n" + FORMS["columns"](deal))


def test_face_down_cards_show_that_columns_start_from_the_top():
    deal = Written(KLONDIKE, 1)
    text = lines([*(column[::-1] for column in deal.marked_columns), deal.stock])
    assert read_deck(KLONDIKE, text) == deal.deck


def test_lines_with_no_pattern_are_dealing_order_with_a_doubt():
    deal = Written(SPIDER, 1)
    text = lines([deal.codes[:3], deal.codes[3:40], deal.codes[40:]])
    reading = read_deal(SPIDER, text)
    assert (reading.deck, reading.is_ragged) == (deal.deck, True)
    assert "do not fit" in complaint(SPIDER, text, Order.COLUMNS)


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda d: FORMS["Freecell Solver"](d).replace("H-0", "H-A"), "already begun"),
        (lambda d: json.dumps(solvitaire(d) | {"waste": ["AS"]}), "already begun"),
        (lambda d: FORMS["Solvitaire"](d)[:-3], "incomplete or damaged"),
        (lambda d: '{"tableau piles": [[1]]}', "incomplete or damaged"),
        (lambda d: '{"tableau piles": ' + "[" * 3000, "incomplete or damaged"),
        (lambda d: FORMS["named columns"](d).replace("Column 2", "Column 9"), "out of order"),
    ],
)
def test_what_cannot_be_an_opening_is_refused(write, message):
    assert message in complaint(KLONDIKE, write(Written(KLONDIKE, 1)))
