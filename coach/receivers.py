"""What `coach` does when the apps beneath it speak."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested, guest_adopted

from . import analyses, exploring, questions
from .learning import course, mistakes


@receiver(guest_adopted)
def inherit_lessons(guest: User, player: User, **kwargs: Any) -> None:
    course.inherit(guest=guest, player=player)


@receiver(data_requested)
def export_analyses(player: User, **kwargs: Any) -> dict[str, Any]:
    return {
        "analyses": analyses.export(player),
        "questions": questions.export(player),
        "board_questions": exploring.export(player),
        "course": course.export(player),
        "revisions": mistakes.export(player),
    }
