"""The page that leads to every way of learning, and the tables of lessons and mistakes."""

from typing import Any, NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from games import catalogue
from games.guide.previews import Preview

from . import course, exercises, mistakes
from .exercises import Exercise
from .lessons import LESSONS, Lesson


class Link(NamedTuple):
    label: str
    address: str


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    lessons = list(course.progress(player).values())
    has_played = player is not None and player.games.filter(seq__gt=0).exists()
    description = _("From your first move to an expert’s habits, a few minutes at a time.")
    context = {
        "preview": Preview(_("Learn Spider"), description, reverse("learn")),
        "is_new": not has_played and not any(each.solved for each in lessons),
        "lessons": lessons,
        "next_lesson": course.first_unfinished(lessons),
        "agenda": mistakes.agenda(player) if settings.SOLVER else None,
    }
    return render(request, "coach/learn.html", context)


@require_safe
@ensure_csrf_cookie
def lesson(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """With no number, the first position that is still to be solved."""
    if slug not in LESSONS:
        raise Http404
    progress = course.progress(current_player(request))
    this, left = progress.pop(slug)
    number = min(left, default=1) if number is None else number
    if not 1 <= number <= len(this.exercises):
        raise Http404
    # Somebody who has finished it and comes again goes through it in order.
    others = [n for n in left if n != number] if left else [number + 1]
    following = next((n for n in others if n <= len(this.exercises)), None)
    praise = _("That is what the expert would do.")
    if following:
        onward = Link(_("Next position"), reverse("course-position", args=[slug, following]))
    else:
        praise = _("That is what the expert would do, and you have finished this lesson.")
        onward = _after(this, progress)
    context = {
        "preview": Preview(str(this.title), str(this.idea), this.address),
        "lesson": this,
        "place": list(LESSONS).index(slug) + 1,
        "number": number,
        "onward": onward,
        **_table(this.exercises[number - 1], route=f"course/{slug}/{number}/", praise=praise),
    }
    return render(request, "coach/lesson.html", context)


@require_safe
@ensure_csrf_cookie
def next_mistake(request: HttpRequest) -> HttpResponse:
    agenda = mistakes.agenda(current_player(request)) if settings.SOLVER else None
    if not (agenda and (mistake := agenda.next)):
        return render(request, "coach/no_mistake.html", {"agenda": agenda})
    game = mistake.analysis.game
    task = _("You went wrong here. Find a better way, and play on until a new card shows.")
    praise = _("That is as good as the expert’s line.")
    context = {
        "preview": Preview(_("Learn from your mistakes"), task, request.path),
        "game": game,
        "onward": Link(_("Next position"), request.path),
        **_table(mistake.exercise, route=f"games/{game.pk}/mistakes/{mistake.seq}/", praise=praise),
    }
    return render(request, "coach/mistake.html", context)


def _after(finished: Lesson, others: dict[str, course.Progress]) -> Link:
    """To the next lesson that is unfinished, going round to the start if need be."""
    place, rest = list(LESSONS).index(finished.slug), list(others.values())
    if following := course.first_unfinished(rest[place:] + rest[:place]):
        return Link(_("Next lesson"), following.address)
    return Link(_("Solve a puzzle"), reverse("puzzles"))


def _table(exercise: Exercise, *, route: str, praise: str) -> dict[str, Any]:
    variant = exercise.start.variant
    start = {"variant": catalogue.with_tables(variant), "first": exercises.opening(exercise)}
    return {"variant": variant, "start": start | {"route": route, "praise": praise}}
