from typing import Any

from games import engine
from games.expert import LEVELS, BadPiles
from games.expert.results import candidates_as_json
from games.management.lines import BadLine, LinesCommand


class Command(LinesCommand):
    help = (
        'Read lines of {"variant", "piles"}, with the piles of a snapshot, and write for each a '
        'line of {"chance", "actions", "candidates"}.'
    )
    slugs = LEVELS
    usual_seconds = 1
    expected = 'Give an object with a "variant" and "piles".'
    no_answer = {"chance": None, "actions": [], "candidates": []}

    def answer(
        self, variant: engine.Variant, data: dict[str, Any], *, number: int, seconds: float
    ) -> dict[str, Any]:
        # Imported late, so that only a process that asks the expert pays for Numba.
        from games.expert.playing import candidates

        try:
            lines = candidates(variant, data.get("piles", ()), seconds=seconds)
        except BadPiles as error:
            raise BadLine(str(error)) from error
        return candidates_as_json(lines)
