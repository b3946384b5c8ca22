"""The course's lessons, in order. Each habit of How to play has the one whose slug is its kind."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.expert import Kind

from ..habits import HABITS
from .exercises import Exercise
from .tables import exercises_of


class Lesson(NamedTuple):
    #: Players' progress is stored under it.
    slug: str
    title: str | Promise
    idea: str | Promise
    task: str | Promise

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return exercises_of(self.slug)

    @property
    def address(self) -> str:
        return reverse("course-lesson", args=[self.slug])


_IN_ORDER = (
    Lesson(
        Kind.SUITS,
        _("Build in suit"),
        _("Cards of one suit move together. A card of another suit pins them down."),
        _("Two cards want the same place. Choose the one that matches."),
    ),
    Lesson(
        "order",
        _("Move the higher card first"),
        _("Once you cover a card with another suit, it cannot move."),
        _("Find the move that lets the next one follow."),
    ),
    Lesson(
        Kind.TURNING,
        _("Turn cards early"),
        _("Each card that you turn up gives you more choices."),
        _("Find the move that shows you a card."),
    ),
    Lesson(
        Kind.DIGGING,
        _("Attack the short columns"),
        HABITS[Kind.DIGGING].advice,
        _("Turn up a card in the right column."),
    ),
    Lesson(
        Kind.SPACES,
        _("Make a space"),
        _("An empty column takes any card, so it is often worth more than a card turned up."),
        _("Find the way to empty a column."),
    ),
    Lesson(
        "borrowing",
        _("Borrow a space"),
        _("Park a card in a space when it will have somewhere to go afterwards."),
        _("Turn up a card so that you can win the space back."),
    ),
    Lesson(
        Kind.DEALING,
        _("Delay the deal"),
        _("A deal buries all ten columns at once, so look along the table once more."),
        _("A card can still be turned up. Find the way."),
    ),
    Lesson(
        Kind.TIDYING,
        _("Tidy before dealing"),
        _("After a deal, a tidy column is easy to dig out again, and a mixed one is not."),
        _("Put the cards on their own suit, and then deal."),
    ),
    Lesson(
        Kind.KINGS,
        _("Dig under a King"),
        _("A King moves only to a space, so what lies under it stays buried until it has one."),
        _("Use the space to free the cards under the King."),
    ),
    Lesson(
        Kind.PACING,
        _("Finish a run"),
        HABITS[Kind.PACING].advice,
        _("Finish the run before another card gets in its way."),
    ),
)

LESSONS = {str(lesson.slug): lesson for lesson in _IN_ORDER}
