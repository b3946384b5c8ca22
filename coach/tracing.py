"""Finding the last position of a game from which a win is known."""

from collections.abc import Sequence
from typing import Any

from games import engine
from games.engine import notation
from games.models import Game
from games.replays import logged_actions


class Trace:
    """What is known about the plays that still stand, with those that were undone left out.

    Position `n` is the one after `n` plays. If it can be won then so can every earlier one, by way
    of it, so halving finds the last in a few searches.
    """

    def __init__(self, game: Game, seq: int) -> None:
        standing = engine.standing_plays(logged_actions(game, until=seq))
        self.steps, self.plays = list(standing), list(standing.values())
        self.positions = list(engine.replay(game.rules, game.deal.cards, self.plays))
        self.end = len(self.plays)
        #: The last position known to be winnable, or -1, and the plays that win it.
        self.winnable = -1
        self.line: Sequence[engine.Action] = ()
        self.failures: dict[int, str] = {}
        if game.deal.is_proven:
            self.note(0, "winnable", [*map(notation.read_action, game.deal.solution.split())])

    def note(self, index: int, verdict: str, line: Sequence[engine.Action]) -> None:
        if verdict != "winnable":
            self.failures[index] = verdict
            return
        # As far as the player did just what the line does, they had not gone wrong.
        while index < self.end and line and line[0] == self.plays[index]:
            index, line = index + 1, line[1:]
        self.winnable, self.line = index, line

    def next_to_search(self) -> int | None:
        if self.winnable < self.end and self.end not in self.failures:
            return self.end
        return self.winnable + self._gap() // 2 if self._gap() > 1 else None

    def searches_left(self) -> int:
        """At most, unless a line leads past a position at which a search had failed."""
        return (self._gap() - 1).bit_length() + (self.end not in self.failures)

    def answer(self) -> dict[str, Any]:
        lost = [index for index, verdict in self.failures.items() if verdict == "unwinnable"]
        verdict = "winnable" if self.winnable == self.end else "unwinnable" if lost else "unknown"
        return {
            "verdict": verdict,
            "steps": self.steps,
            "winnable_until": self.winnable if self.winnable >= 0 else None,
            "lost_from": min(lost, default=None),
            "line": [engine.action_to_json(play) for play in self.line],
        }

    def _gap(self) -> int:
        later = (index for index in self.failures if index > self.winnable)
        return min(later, default=self.end) - self.winnable
