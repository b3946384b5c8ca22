"""Reading a board: a page of it, and the viewer's own place."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from games import days
from games.models import Game

from .. import results
from ..boards import ORDER, Best, Leaderboard, best_of, candidates
from ..models import Entry, Tally

PAGE_SIZE = 25
#: On each side of the viewer.
NEIGHBOURS = 2

_SHOWN = [
    *["score", "milliseconds", "finished_at", "player__username", "player__profile_hidden"],
    *["game__status", "game__moves", "game__undos", "game__hints", "game__deal__sealed_until"],
    *["game__coached", "game__deal__par", "player__is_active", "player__is_guest"],
]


@dataclass(frozen=True)
class Row:
    rank: int
    player: str
    score: int
    seconds: float
    moves: int
    undos: int
    hints: int
    coached: bool
    won: bool
    #: Whether the deal was proven winnable.
    winnable: bool
    finished_at: datetime
    has_profile: bool
    #: The game, if its replay may be linked.
    game: UUID | None
    is_you: bool


@dataclass(frozen=True)
class Page:
    number: int
    pages: int
    players: int
    rows: list[Row]
    #: The viewer's row with its neighbours, if they are on the board.
    around_you: list[Row]

    @property
    def you(self) -> Row | None:
        return next((row for row in self.around_you if row.is_you), None)

    @property
    def stretches(self) -> list[list[Row]]:
        """The page and the viewer's neighbours together, split where ranks are left out."""
        rows = {row.rank: row for row in (*self.around_you, *self.rows)}
        runs = groupby(enumerate(sorted(rows)), key=lambda pair: pair[1] - pair[0])
        return [[rows[rank] for _, rank in run] for _, run in runs]


class _Everyone:
    """A whole board. The tallies find the way to a score, so only its ties are ever counted."""

    def __init__(self, board: Leaderboard) -> None:
        self.entries = Entry.objects.filter(board=board.key)
        tallies = Tally.objects.filter(board=board.key).order_by("-score")
        self.tallies = list(tallies.values_list("score", "players"))
        self.size = sum(players for _, players in self.tallies)

    def ahead_of(self, best: Best) -> int:
        earlier = Q(finished_at__lt=best.finished_at) | Q(
            finished_at=best.finished_at, player__lt=best.player_id
        )
        tied = self.entries.filter(score=best.score, milliseconds__lte=best.milliseconds)
        higher = sum(players for score, players in self.tallies if score > best.score)
        return higher + tied.filter(Q(milliseconds__lt=best.milliseconds) | earlier).count()

    def select(self, start: int, count: int) -> Q:
        for score, players in self.tallies:
            if start < players:
                onward = self.entries.filter(score__lte=score).order_by(*ORDER)
                return Q(pk__in=onward.values("pk")[start : start + count])
            start -= players
        return Q(pk__in=[])


class _Circle:
    """A board narrowed to the viewer and those they follow, who are few enough to sort here."""

    def __init__(self, board: Leaderboard, viewer: User | None) -> None:
        entries = Entry.objects.filter(board=board.key, player__in=circle_of(viewer))
        rows = entries.values_list("pk", *Best._fields)
        self.places = sorted((Best._make(row[1:]).order, row[0]) for row in rows)
        self.size = len(self.places)

    def ahead_of(self, best: Best) -> int:
        return bisect_left(self.places, best.order, key=lambda place: place[0])

    def select(self, start: int, count: int) -> Q:
        return Q(pk__in=[pk for _, pk in self.places[start : start + count]])


def page_of(
    *, board: Leaderboard, viewer: User | None, following: bool = False, number: int = 1
) -> Page:
    field = _Circle(board, viewer) if following else _Everyone(board)

    def rows(start: int, count: int) -> list[Row]:
        entries = Entry.objects.filter(field.select(start, count)).order_by(*ORDER)
        found = entries.select_related("player", "game__deal").only(*_SHOWN)
        return [_row(rank, entry, viewer) for rank, entry in enumerate(found, start + 1)]

    around_you = []
    own = Entry.objects.filter(board=board.key, player=viewer).values_list(*Best._fields)
    if viewer and (best := own.first()):
        ahead = field.ahead_of(Best._make(best))
        start = max(ahead - NEIGHBOURS, 0)
        around_you = rows(start, ahead - start + 1 + NEIGHBOURS)
    return Page(
        number=number,
        pages=max(page_with(field.size), 1),
        players=field.size,
        rows=rows((number - 1) * PAGE_SIZE, PAGE_SIZE),
        around_you=around_you,
    )


def place_of(*, board: Leaderboard, best: Best) -> tuple[int, int]:
    """The rank that a result has or would have, and how many players are on the board."""
    field = _Everyone(board)
    return field.ahead_of(best) + 1, field.size


def circle_of(viewer: User | None) -> list[int]:
    """The ids of the viewer and of those they follow."""
    return [viewer.pk, *viewer.follows.values_list("followed", flat=True)] if viewer else []


def page_with(rank: int) -> int:
    return (rank - 1) // PAGE_SIZE + 1


def rank_on_signing_up(*, board: Leaderboard, guest: User) -> int | None:
    """Where a guest's best result would stand, if they have one for this board."""
    today = days.today()
    played = results.read(results.counted(player=guest, variant=board.variant))
    contenders = (best for result in played for best in candidates(result, today))
    bests = best_of(best for best in contenders if best.board == board.key)
    return place_of(board=board, best=bests.pop())[0] if bests else None


def _row(rank: int, entry: Entry, viewer: User | None) -> Row:
    game, has_profile = entry.game, entry.player.has_profile
    return Row(
        rank=rank,
        player=entry.player.username,
        score=entry.score,
        seconds=entry.milliseconds / 1000,
        moves=game.moves,
        undos=game.undos,
        hints=game.hints,
        coached=game.coached,
        won=game.status == Game.Status.WON,
        winnable=game.deal.is_proven,
        finished_at=entry.finished_at,
        has_profile=has_profile,
        game=game.pk if has_profile and not game.deal.is_sealed else None,
        is_you=entry.player == viewer,
    )
