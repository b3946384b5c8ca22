"""Whether help with one deal or table would be help with another, judged by what they show.

No face-down card is compared, or a refusal would tell a player that they had guessed it. A copy can
be disguised, so suits are ignored, and so are the order of the columns and the game that it is
dealt in, if that has the same layout.
"""

from collections import Counter
from functools import cache

from games import engine
from games.engine.cards import KING, RANKS
from games.engine.state import STOCK
from games.engine.tableau import Tableau

#: Openings that show more cards than this are alike if they share whole piles that show as many,
#: so exchanging a few cards is no disguise. Two shuffles do so less than once in a billion.
_TELLING = 16
#: Any fewer equal columns, in any order, would too often match by chance.
_FEWEST_UNORDERED = 11
#: Tables are alike if they share this much. It allows for a few moves, and is seldom met by chance.
_MOSTLY = 0.7
_ONE_DEAL = 10

#: How often each pile occurs: its label, and the ranks that it shows.
_Piles = Counter[tuple[str, str]]


class Opening:
    def __init__(self, variant: str, deck: str) -> None:
        layout, self.variants = _layout(variant), laid_out_like(variant)
        self._needed = min(_TELLING, sum(len(places) for _, places in layout))
        orders = _equivalent_orders(engine.VARIANTS[variant])
        self._disguises = [
            _piles(variant, deck.translate(str.maketrans(RANKS, order))) for order in orders
        ]

    def resembles(self, variant: str, deck: str) -> bool:
        if variant not in self.variants:
            return False
        theirs = _piles(variant, deck)
        return any(
            sum(len(ranks) for _, ranks in (mine & theirs).elements()) >= self._needed
            for mine in self._disguises
        )


def laid_out_like(variant: str) -> list[str]:
    """The games whose deals can be like this one's."""
    return [slug for slug in engine.VARIANTS if _layout(slug) == _layout(variant)]


def deck_opening_with(table: engine.Position) -> str | None:
    """A deck whose opening shows what this table does, if it looks like an opening."""
    layout, columns = _layout(table.variant.slug), _columns(table)
    deck = [card.code for card in table.variant.cards]
    for label, places in layout:
        fitting = (each for each in columns if (str(len(each)), len(_up(each))) == (label, 1))
        if (column := next(fitting, None)) is None:
            return None
        columns.remove(column)
        deck[places[0]] = column[-1].code
    return " ".join(deck)


def are_alike(typed: engine.Position, played: engine.Position) -> bool:
    """Whether two tables of Spider are within a few moves, or one deal, of each other."""
    ours, theirs = _columns(typed), _columns(played)
    shared = Counter(map(_up, ours)) & Counter(map(_up, theirs))
    cards = sum(len(ranks) for ranks in shared.elements())
    if cards >= max(_TELLING, _MOSTLY * sum(len(_up(column)) for column in theirs)):
        return True
    # A column's first face-up card stays where it is through a deal, and through most moves.
    feet = Counter(map(_foot, ours)) & Counter(map(_foot, theirs))
    is_near = abs(len(typed.piles[STOCK]) - len(played.piles[STOCK])) <= _ONE_DEAL
    return is_near and feet.total() >= _MOSTLY * max(len(ours), len(theirs))


def _columns(table: engine.Position) -> list[engine.Cards]:
    return [pile for name, pile in table.piles.items() if pile and name.startswith("t")]


def _up(column: engine.Cards) -> tuple[int, ...]:
    return tuple(card.rank for card in column if card.face_up)


def _foot(column: engine.Cards) -> tuple[int, int]:
    ranks = _up(column)
    return len(column) - len(ranks), ranks[0]


def _piles(variant: str, deck: str) -> _Piles:
    """From the stored text, since a question is compared with thousands of leagues' deals."""
    ranks = deck[::3]
    return Counter(
        (label, "".join([ranks[place] for place in places])) for label, places in _layout(variant)
    )


@cache
def _layout(slug: str) -> list[tuple[str, list[int]]]:
    """For each pile that shows a card: a label, and the places in the deck of those that it shows.

    Columns that can change places are labelled by their height alone.
    """
    variant = engine.VARIANTS[slug]
    piles = variant.lay_out(tuple(engine.Card(place, "") for place in range(len(variant.cards))))
    heights = {name: len(pile) for name, pile in piles.items() if name.startswith("t")}
    can_swap = len(set(heights.values())) > 1 or len(heights) >= _FEWEST_UNORDERED
    return [
        (str(len(pile)) if can_swap and name in heights else name, shown)
        for name, pile in piles.items()
        if (shown := [card.rank for card in pile if card.face_up])
    ]


def _equivalent_orders(variant: engine.Variant) -> list[str]:
    """The ways to rename the ranks that leave the game much the same."""
    if not isinstance(variant, Tableau):
        # Pairs and streaks do not care which way the ranks run.
        return [*_rotations(RANKS), *_rotations(RANKS[::-1])]
    return _rotations(RANKS) if variant.building.build.wraps else [RANKS]


def _rotations(ranks: str) -> list[str]:
    return [ranks[step:] + ranks[:step] for step in range(KING)]
