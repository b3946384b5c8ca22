"""How far a player has come through the course. It needs neither the solver nor the expert."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem

from ..models import SolvedExercise
from .exercises import Exercise
from .lessons import LESSONS, Lesson


class Progress(NamedTuple):
    lesson: Lesson
    #: The numbers of its positions that are still to be solved.
    left: list[int]

    @property
    def solved(self) -> int:
        return len(self.lesson.exercises) - len(self.left)


def progress(player: User | None) -> dict[str, Progress]:
    """By slug, in the course's order."""
    solved = set(player.solved_exercises.values_list("lesson", "number")) if player else set()
    return {
        slug: Progress(
            lesson, [n for n in range(1, len(lesson.exercises) + 1) if (slug, n) not in solved]
        )
        for slug, lesson in LESSONS.items()
    }


def first_unfinished(lessons: Iterable[Progress]) -> Lesson | None:
    return next((each.lesson for each in lessons if each.left), None)


def exercise(slug: str, number: int) -> Exercise:
    if slug not in LESSONS or not 1 <= number <= len(LESSONS[slug].exercises):
        raise Problem(404, "not_found", _("The course has no such lesson or position."))
    return LESSONS[slug].exercises[number - 1]


@transaction.atomic
def note_solved(*, player: User, slug: str, number: int) -> None:
    player.lock()
    player.solved_exercises.get_or_create(lesson=slug, number=number)


def inherit(*, guest: User, player: User) -> None:
    theirs = guest.solved_exercises.values("lesson", "number", "solved_at")
    copies = [SolvedExercise(player=player, **each) for each in theirs]
    SolvedExercise.objects.bulk_create(copies, ignore_conflicts=True)


def export(player: User) -> list[Any]:
    solved = player.solved_exercises.order_by("solved_at")
    return list(solved.values("lesson", "number", "solved_at"))
