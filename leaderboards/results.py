"""Finished games, as the boards and the statistics read them."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import Any, NamedTuple
from uuid import UUID

from games.models import Game, GameQuerySet
from games.terms import TERMS


class Result(NamedTuple):
    game_id: UUID
    player_id: int
    variant: str
    status: str
    score: int
    milliseconds: int
    moves: int
    undos: int
    hints: int
    finished_at: datetime
    kind: str
    too_fast: bool
    outside_form: bool
    deal_day: date | None
    by_bot: bool

    @property
    def won(self) -> bool:
        return self.status == Game.Status.WON

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.hints)

    @property
    def strict(self) -> bool:
        return TERMS[self.kind].strict

    @property
    def is_daily(self) -> bool:
        return self.kind == Game.Kind.DAILY

    @property
    def day(self) -> date:
        """The day that it counts for. A daily deal keeps its own, even if it ends after it."""
        if self.is_daily and self.deal_day:
            return self.deal_day
        return self.finished_at.astimezone(UTC).date()


def counted(**conditions: Any) -> GameQuerySet:
    """The games that count, in the order that they ended."""
    return Game.objects.results().filter(**conditions).order_by("finished_at", "id")


def in_form(player: int, variant: str) -> GameQuerySet:
    """The games that a form is drawn from, newest first."""
    own = counted(player=player, variant=variant, outside_form=False)
    return own.with_terms(strict=True).reverse()


def read(games: GameQuerySet) -> Iterator[Result]:
    columns = ("id", *Result._fields[1:-2], "deal__day", "player__is_bot")
    return map(Result._make, games.values_list(*columns))
