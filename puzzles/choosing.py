"""Which puzzle a player gets. Opening one starts their attempt, or finds it again."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Abs
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from core.batches import delete_in_batches
from games import days

from . import stock
from .models import Attempt, Puzzle
from .ratings import rating_of

#: The puzzle of the day has about this many moves.
DAILY_LENGTH = 6
#: For a guest's attempt with no move, which would keep the guest from being cleared.
UNTOUCHED_LIFE = timedelta(days=2)


def open_next(*, player: User, choice: stock.Choice = stock.ANY) -> Attempt:
    if choice != stock.ANY:
        stock.note_demand(choice)
    return _open_nearest(player, choice.puzzles())


@transaction.atomic
def _open_nearest(player: User, chosen: QuerySet[Puzzle]) -> Attempt:
    """An unfinished puzzle comes first, so that a hard one cannot be skipped."""
    lock(player)
    unfinished = player.puzzle_attempts.filter(finished_at=None, puzzle__in=chosen)
    if waiting := unfinished.order_by("started_at").first():
        return waiting
    # Aiming below the rating by its uncertainty starts a newcomer on short puzzles.
    rating = rating_of(player)
    aim = rating.rating - rating.deviation
    unmet = chosen.exclude(pk__in=player.puzzle_attempts.values("puzzle"))
    above = unmet.filter(rating__gte=aim).order_by("rating", "pk").first()
    below = unmet.filter(rating__lt=aim).order_by("-rating", "pk").first()
    if not (nearest := [each for each in (below, above) if each]):
        raise _none_left()
    puzzle = min(nearest, key=lambda each: abs(each.rating - aim))
    return player.puzzle_attempts.get_or_create(puzzle=puzzle)[0]


def open_daily(*, player: User) -> Attempt:
    today = days.today()
    todays = Puzzle.objects.filter(day=today)
    if not todays.exists():
        unused = Puzzle.objects.filter(day=None)
        best = unused.order_by("tried", Abs(F("length") - DAILY_LENGTH), "pk").values("pk")[:1]
        # The day is unique, so of two requests that choose at once, one wins.
        with suppress(IntegrityError), transaction.atomic():
            unused.filter(pk__in=best).update(day=today)
    return _open_first(player, todays, _none_left())


def open_numbered(*, player: User, number: int) -> Attempt:
    missing = Problem(404, "not_found", _("There is no puzzle with that number."))
    return _open_first(player, Puzzle.objects.filter(pk=number), missing)


def lock(player: User) -> None:
    """One player's attempts and rating change one request at a time."""
    if not User.objects.select_for_update().filter(pk=player.pk).values_list("pk"):
        raise Problem(404, "not_found", _("Your session has ended. Load the page again."))


def clear_untouched() -> None:
    long_ago = timezone.now() - UNTOUCHED_LIFE
    untouched = Attempt.objects.filter(finished_at=None, moves="", started_at__lt=long_ago)
    delete_in_batches(untouched.filter(player__is_guest=True))


@transaction.atomic
def _open_first(player: User, puzzles: QuerySet[Puzzle], otherwise: Problem) -> Attempt:
    lock(player)
    if not (puzzle := puzzles.first()):
        raise otherwise
    return player.puzzle_attempts.get_or_create(puzzle=puzzle)[0]


def _none_left() -> Problem:
    if settings.SOLVER:
        return Problem(404, "being_made", _("New puzzles are being made. Try again in a minute."))
    detail = _("Puzzles are made by the solver, which is switched off on this site.")
    return Problem(404, "solver_off", detail)
