from typing import Any

from games import engine
from games.management.lines import BadLine, LinesCommand


def read_deal(variant: engine.Variant, data: dict[str, Any]) -> engine.Reading:
    order = data.get("order")
    if order not in (None, *engine.Order):
        raise BadLine('"order" must be "rows" or "columns".')
    deck = engine.deck_as_text(data.get("deck"))
    if deck is None:
        raise BadLine('"deck" must be a list of cards, such as ["KS", "9H"].')
    try:
        return engine.read_deal(variant, deck, engine.Order(order) if order else None)
    except engine.WrongDeck as error:
        raise BadLine(str(error)) from error


class Command(LinesCommand):
    help = (
        'Read lines of {"variant", "deck"}, and write for each a line of '
        '{"verdict", "actions", "seconds"}.'
    )
    slugs = tuple(engine.VARIANTS)
    usual_seconds = 10
    expected = 'Give an object with a "variant" and a "deck".'
    no_answer = {"verdict": "unknown", "actions": [], "seconds": 0}

    def answer(
        self, variant: engine.Variant, data: dict[str, Any], *, number: int, seconds: float
    ) -> dict[str, Any]:
        # Imported late, so that only a process that solves pays for Numba.
        from games.solver import solve

        reading = read_deal(variant, data)
        if reading.is_ambiguous or reading.is_ragged:
            self.stderr.write(
                f"Line {number}: The deck's lines do not show whether they are rows or "
                f'columns. It was read with "order": "{reading.order}".'
            )
        solution = solve(engine.opening(variant, reading.deck), seconds=seconds)
        return {
            "verdict": solution.verdict,
            "actions": [engine.action_to_json(play) for play in solution.plays],
            "seconds": round(solution.seconds, 4),
        }
