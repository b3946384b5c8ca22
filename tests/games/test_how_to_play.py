import re

import pytest
from django.template import Context, Template
from django.template.loader import get_template
from django.urls import reverse

from games.engine import CARDS, VARIANTS, Move, Position, apply, legal_plays, opening
from games.templatetags.cards import FACE_DOWN, read_columns

SPIDER = VARIANTS["spider-4"]
OPENING = opening(SPIDER, SPIDER.cards)
SOURCE = "".join(
    get_template(f"games/parts/guide/{part}.html").template.source
    for part in ("rules", "levels", "strategy")
)
MOVES = re.findall(r'{% diagram "([^"]*)" to=(\d)( refused=True)? %}', SOURCE)


def pictured(text, to):
    """The position in a diagram, and the move that its arrow shows."""
    columns = read_columns(text)
    piles = dict(OPENING.piles)
    for n, column in enumerate(columns):
        piles[f"t{n}"] = tuple(
            CARDS["2C"].turned() if card == FACE_DOWN else CARDS[card] for card in column.cards
        )
    [(source, count)] = [(n, column.lifted) for n, column in enumerate(columns) if column.lifted]
    return Position(SPIDER, piles, 500, 0), Move(f"t{source}", f"t{int(to) - 1}", count)


def render(tag):
    return Template("{% load cards %}" + tag).render(Context())


@pytest.mark.parametrize(("text", "to", "refused"), MOVES)
def test_the_engine_agrees_with_each_pictured_move(text, to, refused):
    position, move = pictured(text, to)
    assert (move in legal_plays(position)) == (not refused)


def test_no_pictured_move_escapes_that_check():
    assert len(MOVES) == SOURCE.count(" to=") > 0


def test_the_pictured_run_leaves_the_table():
    [(text, to, _)] = [move for move in MOVES if "KS QS JS" in move[0]]
    position, move = pictured(text, to)
    after, _ = apply(position, move)
    assert after.piles[move.target] == ()
    assert after.score == 500 - 1 + 5 + 100


def test_the_pictured_set_up_has_the_shape_of_a_real_deal():
    [text] = re.findall(r'{% diagram "([^"]*)" deals=5 %}', SOURCE)
    heights = [len(column.cards) for column in read_columns(text)]
    assert heights == [len(OPENING.piles[f"t{n}"]) for n in range(10)]


def test_a_diagram_says_in_words_what_it_shows():
    assert (
        'aria-label="Column 1: 2 face down, 10 of spades, 9 of hearts. Column 2: empty. '
        'The 10 of spades, with what lies on it, cannot move to column 2."'
    ) in render('{% diagram "## ## [TS 9H] | " to=2 refused=True %}')


def test_a_mistyped_card_is_an_error_rather_than_a_gap():
    with pytest.raises(ValueError, match="'10S' is not a card"):
        render('{% diagram "## 10S" %}')


@pytest.mark.django_db
def test_every_link_and_card_on_the_page_has_a_target(client):
    page = client.get(reverse("how-to-play")).text
    targets = set(re.findall(r'href="#([^"]+)"', page))
    assert {"strategy", "card-back"} <= targets <= set(re.findall(r' id="([^"]+)"', page))
