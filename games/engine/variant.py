"""What every game offers to the rest of the engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from .actions import Move, Play
from .cards import Cards
from .messages import Message
from .scoring import Scoring
from .state import Draft, Piles, Position, face_down


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Variant(ABC):
    slug: str
    #: In English. `games.translating.variant_name` gives it in the reader's language.
    name: str
    cards: Cards
    scoring: Scoring = field(default_factory=Scoring)
    #: Whether a deal can be asked for by its number, as `numbered` makes it.
    is_numbered: bool = False

    def __repr__(self) -> str:
        return f"<{self.slug}>"

    @abstractmethod
    def lay_out(self, deck: Cards) -> Piles:
        """Every pile of the opening position."""

    @abstractmethod
    def refusal(self, position: Position, play: Play) -> Message | None:
        """Why the rules forbid `play`, or None if they allow it."""

    @abstractmethod
    def perform(self, table: Draft, play: Play) -> None:
        """Make an allowed play, and all that follows from it."""

    @abstractmethod
    def moves(self, position: Position) -> Iterator[Move]:
        """Every move that the rules allow."""

    @abstractmethod
    def runs(self, piles: Piles) -> int:
        """How many of the game's goals (runs, foundations, rows) are complete."""

    @property
    @abstractmethod
    def runs_to_win(self) -> int: ...

    @abstractmethod
    def progress(self, piles: Piles) -> int:
        """How many cards are home: in finished runs, on foundations, or cleared away."""

    @property
    def progress_to_win(self) -> int:
        return len(self.cards)

    @cached_property
    def dealt_face_down(self) -> int:
        return face_down(self.lay_out(self.cards))

    def automatic_moves(self, piles: Piles) -> list[Move]:
        """The moves that the board makes here unasked."""
        return []

    def may_hide_a_run(self, piles: Piles) -> bool:
        """Whether blanked cards that have been turned up could be the end of a finished run."""
        return False

    @abstractmethod
    def deals_left(self, position: Position) -> int:
        """How many more times the stock can deal before it is empty."""

    @abstractmethod
    def tables(self) -> dict[str, Any]:
        """The rules as plain data, for the board."""
