"""What `coach` does when the apps beneath it speak."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested
from games.engine import Play
from games.models import Game
from games.signals import expert_line_wanted

from . import analyses, questions


@receiver(data_requested)
def export_analyses(player: User, **kwargs: Any) -> dict[str, Any]:
    return {"analyses": analyses.export(player), "questions": questions.export(player)}


@receiver(expert_line_wanted)
def advise_the_computer(game: Game, **kwargs: Any) -> list[Play] | None:
    return questions.line_for_the_computer(game)
