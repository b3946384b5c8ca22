"""What keeps a quiet board from looking deserted: the games that have results, and par."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Max, Sum

from games.engine import VARIANTS, Variant
from games.models import Deal

from ..boards import Leaderboard, Period
from ..models import Tally
from .ranking import Page, Row


@dataclass(frozen=True)
class Par:
    """The solver's score on a daily deal."""

    par: int


def played(
    *, period: Period, day: date, unaided: bool = False, bots: bool = False
) -> dict[Variant, tuple[int, int]]:
    """How many players and what best score each game has, if any. The busiest is first."""
    boards = {
        Leaderboard(slug, period, day, unaided, bots).key: each for slug, each in VARIANTS.items()
    }
    tallies = Tally.objects.filter(board__in=boards, players__gt=0).values_list("board")
    found = tallies.annotate(size=Sum("players"), best=Max("score")).order_by("-size", "board")
    return {boards[key]: (size, best) for key, size, best in found}


def par_of(board: Leaderboard, today: date) -> Par | None:
    """Of the board's own daily deal, or for high scores of today's."""
    day = board.day if board.period == Period.DAILY else today
    par = Deal.objects.filter(variant=board.variant, day=day).values_list("par", flat=True).first()
    return None if par is None else Par(par)


def with_par(page: Page, par: Par | None) -> list[list[Row | Par]]:
    """The page's stretches, with par above the first score that is lower, if that is shown."""
    stretches: list[list[Row | Par]] = [[*rows] for rows in page.stretches]
    if par is None:
        return stretches
    for lines, rows in zip(stretches, page.stretches, strict=True):
        above = sum(row.score >= par.par for row in rows)
        if (above or rows[0].rank == 1) and (above < len(rows) or rows[-1].rank == page.players):
            lines.insert(above, par)
    return stretches or [[par]]
