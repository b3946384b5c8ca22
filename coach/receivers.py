"""What `coach` does when the apps beneath it speak."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested

from . import analyses, exploring, questions


@receiver(data_requested)
def export_analyses(player: User, **kwargs: Any) -> dict[str, Any]:
    return {
        "analyses": analyses.export(player),
        "questions": questions.export(player),
        "board_questions": exploring.export(player),
    }
