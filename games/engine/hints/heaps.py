"""The piles of a game of runs, in a form that is quick to search.

A search meets thousands of positions but only hundreds of distinct piles, so each pile is made and
weighed once. Its `key` packs five numbers, and a position's key is the sum of its piles' keys:

    worth | digest of the cards | work left | cards aside | is a space

So one integer names a position whatever the order of its columns, and ranks it, and a move
changes it by two additions.
"""

from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from ..cards import KING, PACK, UNSEEN, Cards
from ..policies.building import Link
from ..policies.sides import Kind
from ..state import Draft, Position
from ..tableau import Tableau
from .weights import ASIDE, MIXED_SUITS, UNMIXED, Piece, Weights, last_rank

_ASIDE_SHIFT, _WORK_SHIFT, _DIGEST_SHIFT, WORTH_SHIFT = 4, 12, 24, 88
COUNTS_MASK = (1 << _DIGEST_SHIFT) - 1
#: Leaves room for a position's digests to be added up without a carry into its worth.
_DIGEST_BYTES = 7

#: A card is its index here. 0 is one that a line has turned up, which fits with nothing.
_CARDS = (UNSEEN.turned(), *PACK)
_CODES = {card: code for code, card in enumerate(_CARDS)}
_RANKS = [card.rank for card in _CARDS]
_UNKNOWN = b"\0"


class Counts(NamedTuple):
    """The low end of a key."""

    #: Falls with progress, and is otherwise the same after any move.
    work: int
    aside: int
    spaces: int

    @classmethod
    def of(cls, key: int) -> "Counts":
        work, rest = divmod(key & COUNTS_MASK, 1 << _WORK_SHIFT)
        return cls(work, *divmod(rest, 1 << _ASIDE_SHIFT))


class Lift(NamedTuple):
    """Cards that can be lifted from a heap."""

    cards: bytes
    rest: "Heap"
    #: What lifting them adds to a position's key.
    change: int
    #: Where it can be worth parking them: in a space, a cell or the Web.
    parks: tuple[Kind, ...]


class Heap:
    def __init__(self, kind: Kind, face_down: int, cards: bytes, pieces: list[Piece]) -> None:
        self.kind, self.face_down, self.cards, self.pieces = kind, face_down, cards, pieces
        self.key = 0
        #: The ranks that the last piece runs from and down to. 0 if it is unknown or there is none.
        self.high, size, _ = pieces[-1] if pieces else (0, 1, False)
        self.low = last_rank(self.high, size)
        #: Whether cards can be parked here.
        self.is_open = False
        #: Whether it is a whole run and nothing else, which in some games stays on the table.
        self.is_run = False
        #: The cards that build on this one.
        self.takes: bytes = b""
        #: Found when first needed, by `Heaps.lifts`.
        self.lifts: list[Lift] | None = None
        #: For cards dropped here so far, what that makes and what it adds to a position's key.
        self.drops: dict[bytes, tuple[Heap, int]] = {}


@cache
def _followers(link: Link) -> list[bytes]:
    """For each card, those that may lie on it."""
    return [bytes(_CODES[over] for over in PACK if (card, over) in link.pairs) for card in _CARDS]


@cache
def _can_mix(variant: Tableau, build: Link) -> bool:
    """Whether a card can be built on one that it cannot finish a run with."""
    cards = set(variant.cards)
    return any(cards.issuperset(pair) for pair in build.pairs - variant.goal.link.pairs)


class Heaps:
    """Makes the heaps that moves can reach from `seen`, under its variant's policies."""

    def __init__(self, variant: Tableau, seen: Position, weights: Weights | None = None) -> None:
        building = variant.building_in(seen.piles)
        self._variant, self._seen = variant, seen
        self._builds = _followers(building.build)
        self._links = _followers(variant.goal.link)
        self._lifts = _followers(building.lift) if building.lift else None
        self._refills = any(seen.piles[name] for name in variant.refills)
        self._shortest_run = len(variant.cards) // variant.runs_to_win
        self._whole_run = [(KING, variant.goal.length, False)]
        self.weights = weights or (MIXED_SUITS if _can_mix(variant, building.build) else UNMIXED)
        self.needs_full_table = variant.stock.needs_full_table(seen.piles, variant.columns)
        self._made: dict[tuple[Kind, int, bytes], Heap] = {}
        self._space_takes = bytes(_CODES[card] for card in PACK if building.space.takes(card))
        self.names = tuple(variant.kinds)
        self.start = [self._read(kind, seen.piles[name]) for name, kind in variant.kinds.items()]

    def lifts(self, heap: Heap) -> list[Lift]:
        cards, kind = heap.cards, heap.kind
        lifts: list[Lift] = []
        for at in reversed(range(len(cards))):
            if not (card := cards[at]):
                break
            rest = self._heap(kind, heap.face_down, cards[:at])
            # Parting a piece to park it only ever serves to fill a space, and one card does that.
            may_park = not lifts or not at or card not in self._links[cards[at - 1]]
            lifted = cards[at:]
            parks = self._parks(rest, lifted) if may_park else ()
            lifts.append(Lift(lifted, rest, rest.key - heap.key, parks))
            if kind is not Kind.COLUMN or (self._lifts and card not in self._lifts[cards[at - 1]]):
                break
        heap.lifts = lifts
        return lifts

    def drop(self, heap: Heap, cards: bytes) -> tuple[Heap, int]:
        made = self._heap(heap.kind, heap.face_down, heap.cards + cards)
        prize = 0
        if made.pieces and (gone := self._leaving(made)):
            made = self._heap(made.kind, made.face_down, made.cards[:-gone])
            prize = round(self.weights.run + self.weights.length * gone * gone) << WORTH_SHIFT
        heap.drops[cards] = outcome = made, made.key - heap.key + prize
        return outcome

    def _parks(self, rest: Heap, cards: bytes) -> tuple[Kind, ...]:
        space = (Kind.COLUMN,) if cards[0] in self._space_takes else ()
        side = self._variant.reserve
        # Putting a whole column aside would only trade one kind of room for another.
        if side and rest.cards and side.takes((), tuple(_CARDS[c] for c in cards), rest.kind):
            return (*space, side.kind)
        return space

    def _read(self, kind: Kind, pile: Cards) -> Heap:
        shown = bytes(_CODES[card] for card in pile if card.face_up)
        # A face-up card beneath a face-down one is just as far out of reach.
        if hidden := [at for at, card in enumerate(pile) if not card.face_up]:
            shown = shown[hidden[-1] + 1 - len(hidden) :]
        return self._heap(kind, len(pile) - len(shown), shown)

    def _heap(self, kind: Kind, face_down: int, cards: bytes) -> Heap:
        name = kind, face_down, cards
        if heap := self._made.get(name):
            return heap
        heap = self._column(face_down, cards) if kind is Kind.COLUMN else self._side(kind, cards)
        digest = blake2b(b"%c%s%s" % (face_down, kind.encode(), cards), digest_size=_DIGEST_BYTES)
        heap.key += int.from_bytes(digest.digest()) << _DIGEST_SHIFT
        self._made[name] = heap
        return heap

    def _column(self, face_down: int, cards: bytes) -> Heap:
        if face_down and not cards:
            face_down, cards = face_down - 1, _UNKNOWN
        heap = Heap(Kind.COLUMN, face_down, cards, self._pieces(cards))
        work = 2 * face_down + len(cards)
        worth = self.weights.worth(face_down, heap.pieces)
        if cards:
            heap.takes = self._builds[cards[-1]]
            heap.is_run = not face_down and heap.pieces == self._whole_run
            if heap.is_run:
                # It has to be worth the space that it stands in.
                worth += self.weights.run + self.weights.spaces[-1]
        # A space that fills itself takes no card, but brings a waiting one into play.
        heap.is_open = not cards and not self._refills
        work += self._refills and bool(cards)
        heap.key = (worth << WORTH_SHIFT) + (work << _WORK_SHIFT) + heap.is_open
        return heap

    def _side(self, kind: Kind, cards: bytes) -> Heap:
        heap = Heap(kind, 0, cards, [])
        heap.is_open = not cards or kind is Kind.WEB
        worth = -ASIDE[kind] * len(cards)
        work = len(cards) * (2 if kind is Kind.WASTE else 1)
        heap.key = (worth << WORTH_SHIFT) + (work << _WORK_SHIFT) + (len(cards) << _ASIDE_SHIFT)
        return heap

    def _pieces(self, cards: bytes) -> list[Piece]:
        if not cards:
            return []
        links, builds, pieces = self._links, self._builds, []
        under = cards[0]
        rank, size, is_built = _RANKS[under], 1, False
        for card in cards[1:]:
            if card in links[under]:
                size += 1
            else:
                pieces.append((rank, size, is_built))
                rank, size, is_built = _RANKS[card], 1, card in builds[under]
            under = card
        pieces.append((rank, size, is_built))
        return pieces

    def _leaving(self, heap: Heap) -> int:
        """How many cards leave the end of a column as a finished run."""
        if heap.pieces[-1][1] < self._shortest_run:
            return 0
        table, column = Draft(self._seen), self.names[0]
        table.piles[column] = tuple(_CARDS[card] for card in heap.cards)
        self._variant.goal.collect(table, column)
        return len(heap.cards) - len(table.piles[column])
