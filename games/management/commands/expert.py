from typing import Any

from django.core.management import CommandParser

from games import engine
from games.expert import LEVELS, BadPiles
from games.management.lines import BadLine, LinesCommand, time_limit


class Command(LinesCommand):
    help = (
        'Read lines of {"variant", "piles"}, with the piles of a snapshot, and write for each a '
        'line of {"chance", "actions"}.'
    )
    slugs = LEVELS
    expected = 'Give an object with a "variant" and "piles".'
    no_answer = {"chance": None, "actions": []}

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seconds",
            default=1,
            type=time_limit,
            help="the time limit for each line (default: %(default)s)",
        )

    def answer(
        self, variant: engine.Variant, data: dict[str, Any], *, number: int, seconds: float
    ) -> dict[str, Any]:
        # Imported late, so that only a process that asks the expert pays for Numba.
        from games.expert.playing import advise

        try:
            advice = advise(variant, data.get("piles", ()), seconds=seconds)
        except BadPiles as error:
            raise BadLine(str(error)) from error
        return {
            "chance": round(advice.chance, 4),
            "actions": [engine.action_to_json(play) for play in advice.actions],
        }
