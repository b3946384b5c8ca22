"""Reading a position of Spider that a person has typed, or a program has sent."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.api.errors import Problem
from games import engine
from games.engine.cards import KING, RANKS, SUITS
from games.engine.deal_text import Line, in_plain_letters
from games.engine.state import DONE, STOCK
from games.expert.reading import COLUMNS, BadPiles, read_piles

LONGEST_TEXT = 1_000

_FAULTS = {
    "malformed": gettext_lazy("These are not the piles of a game of Spider."),
    "count": gettext_lazy(
        "Spider has 104 cards, and this comes to %(number)s. "
        "Check the columns, the deals left and the finished runs."
    ),
    "extra": gettext_lazy("This game does not have so many of these cards: %(cards)s."),
    "face_down": gettext_lazy(
        "In column %(column)s, put the face-down cards first. There can be up to five, "
        "and the last card must be face up."
    ),
    "run": gettext_lazy("Column %(column)s ends with a finished run, which has left the table."),
}
#: A face-down card, or else a card or any other word. Dashes and punctuation only part them.
_TOKEN = re.compile(r"#|(?:10|[A2-9TJQK]) ?[SHDC]|\?|[^\W_]+")
_NUMBERED = re.compile(r"^\s*\d{1,2}\s*[:.)]")


def read_table(variant: engine.Variant, piles: object) -> engine.Position:
    try:
        return read_piles(variant, piles)
    except BadPiles as error:
        raise _refusal(str(_FAULTS[error.code]) % error.details) from error


def read_text(variant: engine.Variant, columns: str, deals: int, runs: str) -> engine.Position:
    """`columns` has a line for each, and `runs` the suit of each finished run."""
    lines = [line for line in in_plain_letters(columns).splitlines() if line.strip()]
    if len(lines) != len(COLUMNS):
        detail = _("Type ten lines, one for each column, with a dash for an empty one.")
        raise _refusal(detail)
    piles = {name: _read_column(line) for name, line in zip(COLUMNS, lines, strict=True)}
    piles[STOCK] = [None] * (len(COLUMNS) * deals)
    suits = re.findall(r"[^\W_]", in_plain_letters(runs))
    if set(suits) - set(SUITS):
        raise _refusal(_("Give each finished run as the letter of its suit: S, H, D or C."))
    if not suits and len(only := {card.suit for card in variant.cards}) == 1:
        gone = len(variant.cards) - sum(map(len, piles.values()))
        suits = [*only] * (gone // KING if gone % KING == 0 else 0)
    piles[DONE] = [rank + suit for suit in suits for rank in reversed(RANKS)]
    return read_table(variant, piles)


def _read_column(line: str) -> list[str | None]:
    return [_read_card(token) for token in _TOKEN.findall(_NUMBERED.sub("", line))]


def _read_card(token: str) -> str | None:
    if token == "#":  # noqa: S105
        return None
    written = Line(token)
    if len(written.cards) != 1 or written.strays:
        raise _refusal(_("Type a card, such as 9H, in place of “%(word)s”.") % {"word": token})
    return written.cards[0].code


def _refusal(detail: str) -> Problem:
    return Problem(400, "bad_position", detail)
