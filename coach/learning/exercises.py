"""An exercise is a table and the expert's line on it. A try lasts until a new card shows.

Nothing is stored of a try under way: each request brings the whole line so far.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.utils.translation import gettext as _

from core.api.errors import Problem
from games import engine
from games.engine import Play, Position
from games.engine.state import STOCK
from games.expert.endings import LONGEST_LINE, Ending, shows_a_card
from games.expert.reading import COLUMNS
from games.expert.reasons import explain
from puzzles import blind


class Result(StrEnum):
    SOLVED = "solved"
    MISSED = "missed"
    GAVE_UP = "gave_up"


@dataclass(frozen=True)
class Exercise:
    #: With blanks for its unseen cards.
    start: Position
    answer: tuple[Play, ...]

    def is_matched_by(self, line: Sequence[Play]) -> bool:
        """Whether a line has all that the answer has to show, by whatever moves."""
        answer, played = Ending(self.start, self.answer), Ending(self.start, line)
        turns_the_same = set(answer.turned) <= set(played.turned)
        return turns_the_same and answer.deals == played.deals and not answer.gains_over(played)


@dataclass
class Try:
    exercise: Exercise
    line: list[Play]
    table: Position
    #: None while it goes on.
    result: Result | None = None


def play(
    exercise: Exercise,
    actions: Sequence[engine.Action],
    is_right: Callable[[Sequence[Play]], bool],
) -> Try:
    """Actions after the one that ends the try are ignored."""
    tried = Try(exercise, [], exercise.start)
    for index, action in enumerate(actions):
        if isinstance(action, engine.Undo):
            detail = _("There is no Undo here. You can start again instead.")
            raise Problem(422, "no_undo", detail, index=index)
        if isinstance(action, engine.Resign):
            tried.result = Result.GAVE_UP
            break
        tried.table = blind.after(tried.table, action, index)
        tried.line.append(action)
        if tried.table.is_won or is_right(tried.line):
            tried.result = Result.SOLVED
            break
        if shows_a_card(tried.table) or len(tried.line) == LONGEST_LINE:
            tried.result = Result.MISSED
            break
    return tried


def opening(exercise: Exercise) -> dict[str, Any]:
    return snapshot(Try(exercise, [], exercise.start))


def snapshot(tried: Try) -> dict[str, Any]:
    table = tried.table
    return {
        "variant": table.variant.slug,
        "seq": len(tried.line) + (tried.result is Result.GAVE_UP),
        "status": "ended" if tried.result else "playing",
        "score": table.score,
        "moves": sum(isinstance(each, engine.Move) for each in tried.line),
        "runs": table.runs,
        "deals_left": len(table.piles[STOCK]) // len(COLUMNS),
        "piles": blind.shown_piles(table),
    } | ({"outcome": _outcome(tried)} if tried.result else {})


def _outcome(tried: Try) -> dict[str, Any]:
    start, answer = tried.exercise.start, tried.exercise.answer
    why = explain(start, tried.line, answer)._asdict() if tried.result is Result.MISSED else {}
    return {
        "result": tried.result,
        "start": blind.shown_piles(start),
        "answer": list(map(engine.action_to_json, answer)),
        **why,
    }
