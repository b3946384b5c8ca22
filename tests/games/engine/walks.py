"""Games played at random, for the properties that must hold in every variant."""

import random
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.engine import (
    VARIANTS,
    Cards,
    Change,
    Deal,
    Move,
    Play,
    Position,
    Variant,
    apply,
    legal_plays,
    opening,
)

from .wins import winning_game

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def for_seeds(examples: int):
    """Run a test over every variant, giving it that many seeds and one that is sure to be odd."""
    quick = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    seeds = given(seed=st.integers(0, 2**32))
    return lambda test: every_variant(quick(example(seed=1)(seeds(test))))


def seeded_deck(variant: Variant, seed: int) -> Cards:
    return tuple(random.Random(seed).sample(variant.cards, len(variant.cards)))


class Walk:
    """Random plays from a shuffled deal or, for odd seeds, from partway through a win.

    Chance alone would hardly ever reach a space, a finished run or an empty stock.
    """

    def __init__(self, variant: Variant, seed: int, length: int = 40) -> None:
        chance = random.Random(seed)
        self.deck, script = (
            winning_game(variant.slug) if seed % 2 else (seeded_deck(variant, seed), ())
        )
        self.positions = [opening(variant, self.deck)]
        self.plays: list[Play] = []
        self.changes: list[Change] = []
        for play in script[: chance.randint(0, len(script))]:
            self._make(play)
        for _ in range(chance.randint(1, length)):
            if plays := legal_plays(self.end):
                self._make(chance.choice(plays))

    @property
    def end(self) -> Position:
        return self.positions[-1]

    def _make(self, play: Play) -> None:
        position, change = apply(self.end, play)
        self.positions.append(position)
        self.plays.append(play)
        self.changes.append(change)


def conceivable_plays(position: Position) -> list[Play]:
    """The deal, and a move between any two piles of none to more than all of the cards."""
    names = [*position.piles, "nowhere"]
    moves = (
        Move(source, target, count)
        for source in names
        for count in range(len(position.piles.get(source, ())) + 2)
        for target in names
    )
    return [Deal(), *moves]


def with_unseen_cards_rearranged(position: Position, seed: int) -> Position:
    # Once the waste has been turned over, the player has seen every card of the stock.
    known = ["stock"] if position.turnovers else []
    piles = {name: pile for name, pile in position.piles.items() if name not in known}
    unseen = [card for pile in piles.values() for card in pile if not card.face_up]
    random.Random(seed).shuffle(unseen)
    rearranged = {
        name: tuple(card if card.face_up else unseen.pop() for card in pile)
        for name, pile in piles.items()
    }
    return replace(position, piles={**position.piles, **rearranged})
