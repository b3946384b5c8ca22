"""The expert as it plays for a place, where two wins are parted by score and each move costs."""

import math

from games.engine import Position

from .searching import Choice, Searcher

#: In logits, the cost of a move at a logit of 1, and the least and most that it can be.
_USUAL, _LEAST, _MOST = 0.02, 0.006, 0.16
#: A saved move counts only when a rival wins too, and at four suits few do. At one suit, twice
#: this cost would save only four more moves a game, for clearly worse play.
_WORTH = {"spider-1": 0.5, "spider-2": 1, "spider-4": 0.3}


class ThriftySearcher(Searcher):
    """The surer a win is, the less a logit adds to it, and the more of one a saved move is worth.

    Without this the expert wins more often than the hint, and yet is mostly placed below it. It
    tries no option out, which would take no account of the moves, and would cost a site several
    times as much for each rated game.
    """

    def choose(self, position: Position, effort: int, deadline: float = math.inf) -> Choice:
        self.value(position, 0)
        logit = float(self._search["nodes"][0, 0]["order"])
        cost = min(max(_USUAL * math.exp((logit - 1) / 2), _LEAST), _MOST)
        self._search["thrift"] = cost * _WORTH[position.variant.slug]
        return self.best_line(position, effort)
