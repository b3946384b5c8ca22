"""A player's puzzles: on their profile, in their export, and when a guest signs in."""

from collections.abc import Iterator
from typing import Any

from django.utils.dateformat import format as date_format
from django.utils.translation import gettext as _

from accounts.models import User
from core.charts import LineChart, Point

from . import ratings
from .models import PuzzleRating

CHARTED = 50


def profile(player: User) -> dict[str, Any]:
    if not (rating := PuzzleRating.objects.filter(player=player).first()):
        return {}
    latest = player.puzzle_attempts.exclude(finished_at=None).order_by("-finished_at")[:CHARTED]
    attempts = list(latest)[::-1]
    points = [Point(_("Before"), round(each.rating_before)) for each in attempts[:1]] + [
        # Translators: a day and month, in Django's date format.
        Point(date_format(each.finished_at, _("j M")), round(each.rating_after), each.is_solved)
        for each in attempts
        if each.finished_at
    ]
    return {
        "rating": rating,
        "missed": rating.tried - rating.solved,
        "chart": LineChart(_("Puzzle rating"), points, mark=_("solved")) if points else None,
    }


def rating_as_json(player: User) -> dict[str, Any] | None:
    fields = "rating", "deviation", "volatility", "tried", "solved", "rated_at"
    found = PuzzleRating.objects.filter(player=player).values(*fields).first()
    return dict(found) if found else None


def attempts_as_json(player: User) -> Iterator[dict[str, Any]]:
    for each in player.puzzle_attempts.select_related("puzzle").order_by("started_at").iterator():
        yield {
            "puzzle": each.puzzle_id,
            "variant": each.puzzle.variant,
            "goal": each.puzzle.goal,
            "piles": each.puzzle.piles,
            "moves": each.moves.split(),
            "result": each.result or None,
            "started_at": each.started_at,
            "finished_at": each.finished_at,
            "rating_after": each.rating_after if each.result else None,
        }


def inherit(*, guest: User, player: User) -> list[str]:
    """Where both have met a puzzle, the account's attempt stands unless only the guest's ended."""
    notices = []
    met = guest.puzzle_attempts.values("puzzle")
    own = {each.puzzle_id: each for each in player.puzzle_attempts.filter(puzzle__in=met)}
    for theirs in guest.puzzle_attempts.filter(puzzle__in=own):
        mine = own[theirs.puzzle_id]
        if theirs.result and not mine.result:
            mine.delete()
            notices.append(
                _(
                    "You finished a puzzle as a guest that your account had only begun. "
                    "The result that you had as a guest counts."
                )
            )
        else:
            theirs.delete()
            if theirs.result or theirs.moves:
                notices.append(
                    _(
                        "Your account had already tried a puzzle that you played as a guest. "
                        "The account’s try counts."
                    )
                )
    has_results = guest.puzzle_attempts.exclude(result="").exists()
    guest.puzzle_attempts.update(player=player)
    if has_results:
        ratings.rebuild(player)
    return list(dict.fromkeys(notices))
