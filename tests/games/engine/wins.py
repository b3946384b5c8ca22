"""A won game of any variant, for tests that need one.

The game is played first and the deck chosen afterwards: numbered blanks are dealt and moved about,
and each is given the face that makes its move legal.
"""

from collections.abc import Iterator
from functools import cache

from games.engine import VARIANTS, Card, Cards, Deal, Move, Play, Variant, opening
from games.engine.cards import KING, SUITS
from games.engine.peaks import Peaks
from games.engine.policies.goal import Foundations, StagedRuns, StandingRuns
from games.engine.policies.sides import FOUNDATIONS
from games.engine.pyramid import Pyramid
from games.engine.state import DONE, STOCK, WASTE, Draft
from games.engine.tableau import Tableau


@cache
def winning_game(slug: str) -> tuple[Cards, tuple[Play, ...]]:
    """A deck, and the plays that win it."""
    variant = VARIANTS[slug]
    game = _Rehearsal(variant)
    match variant:
        case Pyramid():
            _pair_off(game, variant)
        case Peaks():
            _climb(game, variant)
        case Tableau(goal=Foundations()):
            _send_home(game, variant)
        case Tableau(goal=StandingRuns()):
            _build_standing_runs(game, variant)
        case Tableau():
            _build_leaving_runs(game, variant)
    return game.deck(), tuple(game.plays)


class _Rehearsal:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        # A blank's rank is its place in the deck. Having no suit, it never forms a run.
        blanks = tuple(Card(place, "") for place in range(len(variant.cards)))
        self.table = Draft(opening(variant, blanks))
        self.piles = self.table.piles
        self.faces: dict[int, Card] = {}
        self.plays: list[Play] = []

    def play(self, play: Play) -> None:
        self.variant.perform(self.table, play)
        self.plays.append(play)

    def deal_out(self) -> None:
        while self.piles[STOCK]:
            self.play(Deal())

    def name(self, pile: str, face: Card, index: int = -1) -> None:
        self.faces[self.piles[pile][index].rank] = face

    def move(self, source: str, target: str, face: Card) -> None:
        self.name(source, face)
        self.play(Move(source, target))

    def height(self, pile: str) -> int:
        return len(self.piles.get(pile, ()))

    def deck(self) -> Cards:
        spare = list(self.variant.cards)
        for face in self.faces.values():
            spare.remove(face)
        places = range(len(self.variant.cards))
        return tuple(self.faces.get(place) or spare.pop() for place in places)


def _runs(variant: Tableau) -> Iterator[list[Card]]:
    """The variant's cards sorted into finished runs, in an order in which they may leave."""
    goal, pool = variant.goal, list(variant.cards)
    while pool:
        run = [next(card for card in pool if card.rank == KING)]
        pool.remove(run[0])
        while len(run) < goal.length:
            run.append(next(card for card in pool if (run[-1], card) in goal.link.pairs))
            pool.remove(run[-1])
        if isinstance(goal, StagedRuns):
            yield from (run[KING - high : KING - low + 1] for high, low in goal.stages)
        else:
            yield run


def _build_leaving_runs(game: _Rehearsal, variant: Tableau) -> None:
    """Build each run on the tallest column, and the last on a card saved in the first."""
    first, *others = variant.columns
    runs = list(_runs(variant))
    game.deal_out()
    for run in runs:
        base = first if run is runs[-1] else max(others, key=game.height)
        game.name(base, run[0])
        for face in run[1:]:
            if game.height(WASTE):
                source = WASTE
            elif base != first and game.height(first) > 1:
                source = first
            else:
                source = max((name for name in others if name != base), key=game.height)
            game.move(source, base, face)
        game.table.shift(base, DONE, len(run))
        variant.refill(game.table)


def _build_standing_runs(game: _Rehearsal, variant: Tableau) -> None:
    """Build on each column that is dealt face up, and then in the spaces that this makes."""
    game.deal_out()
    bases = [name for name in variant.columns if game.piles[name][0].face_up]
    sources = [name for name in variant.columns if name not in bases]
    for run in _runs(variant):
        base = bases.pop() if bases else sources.pop(0)
        for index, face in enumerate(run):
            if index < game.height(base):
                game.name(base, face, index)
            else:
                game.move(next(filter(game.height, sources)), base, face)


def _send_home(game: _Rehearsal, variant: Tableau) -> None:
    game.deal_out()
    for face in variant.cards:
        source = next(filter(game.height, (WASTE, *variant.columns)))
        game.move(source, FOUNDATIONS.names[SUITS.index(face.suit)], face)


def _pair_off(game: _Rehearsal, variant: Pyramid) -> None:
    """Clear the pyramid from its last card back: pairs, and two Kings to finish."""
    peak, next_to_peak, *places = (name for row in variant.rows for name in row)
    lows = (card for card in variant.cards if card.rank <= KING // 2)
    while places:
        source, target, low = places.pop(), places.pop(), next(lows)
        game.name(target, Card(KING - low.rank, low.suit))
        game.move(source, target, low)
    game.move(next_to_peak, DONE, Card(KING, "S"))
    game.move(peak, DONE, Card(KING, "H"))


def _climb(game: _Rehearsal, variant: Peaks) -> None:
    """Turn the stock once, then clear the peaks in one streak that goes round and round."""
    game.play(Deal())
    faces = iter(variant.cards)
    game.name(WASTE, next(faces))
    for name in reversed(variant.covers):
        game.move(name, WASTE, next(faces))
