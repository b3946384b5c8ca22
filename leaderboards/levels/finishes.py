"""What a player has finished that may earn something: games, duels, quests and puzzles."""

from collections.abc import Collection, Iterator
from datetime import date, datetime
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from duels.models import Duel, Seat
from games.models import DONE_QUEST, Game
from games.terms import TERMS, Terms, kinds
from puzzles.models import Attempt

#: Less than this was given up at once.
LEAST_MOVES, LEAST_SECONDS = 10, 30
_EARNING = sorted({*kinds(guarded=True), *kinds(at_table=True)})


class FinishedGame(NamedTuple):
    id: UUID
    player_id: int
    #: When its result was known, which in a duel may be after the game ended.
    at: datetime
    kind: str
    variant: str
    status: str
    score: int
    milliseconds: int
    moves: int
    undos: int
    hints: int
    coached: bool
    too_fast: bool
    keeps_streak: bool
    #: Of its quest or its daily deal.
    day: date | None
    par: int | None
    duel_result: str | None
    duel_is_rated: bool | None
    #: The strength of the computer, if that was the opponent.
    computer: str | None

    @property
    def terms(self) -> Terms:
        return TERMS[self.kind]

    @property
    def is_quest(self) -> bool:
        return self.kind == Game.Kind.QUEST

    @property
    def is_fair(self) -> bool:
        """Whether a person played it, on cards that they neither chose nor had seen."""
        return self.terms.guarded and not (self.too_fast or self.coached)

    @property
    def is_win(self) -> bool:
        return self.status == Game.Status.WON and self.is_fair

    @property
    def standing_moves(self) -> int:
        """At the least, since `moves` counts both an undo and the move that it took back."""
        return self.moves - 2 * self.undos

    @property
    def is_long(self) -> bool:
        return self.standing_moves >= LEAST_MOVES and self.milliseconds >= LEAST_SECONDS * 1000

    @property
    def is_earnest(self) -> bool:
        return self.is_win or (self.is_fair and self.is_long)

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.hints)

    @property
    def beat_par(self) -> bool:
        return self.is_win and self.par is not None and self.score > self.par

    @property
    def won_duel(self) -> bool:
        """Not by an opponent who resigned before there was a game."""
        return self.duel_result == Seat.Result.WON and self.is_earnest


class SolvedPuzzle(NamedTuple):
    id: UUID
    player_id: int
    at: datetime
    rating: float


Finish = FinishedGame | SolvedPuzzle


def may_earn(game: Game) -> bool:
    """Spares the queries for the lesson, and for a try that missed its quest."""
    is_done_quest = game.kind == Game.Kind.QUEST and game.status == Game.Status.WON
    return game.is_played and (game.kind in _EARNING or game.keeps_streak or is_done_quest)


def in_order(player_ids: Collection[int]) -> list[Finish]:
    own = {"player__in": list(player_ids)}
    return sorted([*_games(**own), *_puzzles(**own)], key=lambda finish: (finish.at, finish.id))


def find(*, player_id: int, key: UUID) -> Finish | None:
    own = {"player": player_id, "pk": key}
    return next(_games(**own), None) or next(_puzzles(**own), None)


def _games(**conditions: Any) -> Iterator[FinishedGame]:
    return map(FinishedGame._make, _finished().filter(**conditions))


@cache
def _finished() -> QuerySet[Game, Any]:
    """Built once, since that takes the move's thread longer than the query does to run."""
    same_quest = {name: OuterRef(name) for name in ("player", "quest_day", "deal")}
    is_earlier = Q(finished_at__lt=OuterRef("finished_at")) | Q(
        finished_at=OuterRef("finished_at"), pk__lt=OuterRef("pk")
    )
    done_before = Game.objects.filter(DONE_QUEST, is_earlier, struck=False, **same_quest)
    is_computers = Q(seat__duel__mode=Duel.Mode.COMPUTER, seat__number=1)
    games = Game.objects.standing().filter(
        Q(kind__in=_EARNING)
        | Q(keeps_streak=True, quest_day=None)
        | (DONE_QUEST & ~Exists(done_before)),
        Q(seat=None) | (Q(seat__result__in=Seat.Result.values) & ~is_computers),
    )
    return games.exclude(too_fast=True, status=Game.Status.WON).values_list(
        "id",
        "player",
        Coalesce("seat__duel__finished_at", "finished_at"),
        *FinishedGame._fields[3:-5],
        Coalesce("quest_day", "deal__day"),
        *["deal__par", "seat__result", "seat__duel__rated", "seat__duel__strength"],
    )


def _puzzles(**conditions: Any) -> Iterator[SolvedPuzzle]:
    solved = Attempt.objects.filter(result=Attempt.Result.SOLVED, **conditions)
    rows = solved.values_list("id", "player", "finished_at", "puzzle_rating")
    return map(SolvedPuzzle._make, rows)
