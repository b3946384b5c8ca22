"""One game of self-play, and the samples and trials that it gives to learn from."""

import math
from typing import Any

import numpy as np

from .kernels.game import deal
from .kernels.records import ALL_RUNS, CARDS, DEALING, FACE_DOWN, GAME, LESSON, OPTION, OVER
from .kernels.selfplay import play_row
from .stages import Stage

_DECKS = [
    np.array([16 * (pack % suits) + rank for pack in range(8) for rank in range(1, 14)], np.uint8)
    for suits in (1, 2, 4)
]
_OPTIONS = 32
_LAMBDA = 0.6
#: The most ways in which a game goes on from one deal.
_MOST_WAYS = 4
#: Between deals, a game ends at about this share of the stage's doubt.
_SETTLED = 0.3
#: Added to every deal's doubt, so that some easy games are played to the end.
_LEAST_DOUBT = 0.002


class Rehearsal:
    """In a stage that seeks doubt, a close game branches, and an easy one stops early."""

    def __init__(self, player: Any, stage: Stage, random: np.random.Generator) -> None:
        self.samples: list[Any] = []
        self.trials: list[Any] = []
        self._player, self._stage, self._random = player, stage, random
        self._options, self._lessons = np.zeros(_OPTIONS, OPTION), np.zeros(1, LESSON)
        self._lessons["positions"], player["patience"] = stage.positions, stage.patience

    def play(self, level: int) -> float:
        """Returns the share of it that was won. Where it stopped early, the network says that."""
        games = np.zeros(2, GAME)
        games[0]["level"], games[0]["deck"] = level, _DECKS[level]
        self._shuffle(games[0])
        for _ in range(self._random.integers(self._stage.handicap + 1)):
            deal(games[0])
        return self._play_on(games, 1)[0]

    def _play_on(self, games: Any, share: float) -> tuple[float, float]:
        """Play from a deal, which stands for a `share` of all the ways that the game might go.

        Returns how much was won, and the TD(λ) target for the table that was dealt on.
        """
        games, lesson, doubt = games.copy(), self._lessons[0], self._stage.doubt
        self._shuffle(games[0])
        lesson["compares"] = self._random.random() < self._stage.compared
        lesson["enough"] = math.inf
        if doubt:
            lesson["enough"] = math.log(share / doubt / _SETTLED) + self._random.exponential()
        play_row(self._player, games, self._options, self._lessons)
        samples = lesson["samples"][: lesson["sample_count"]].copy()
        self.trials.append(lesson["trials"][: lesson["trial_count"]].copy())
        said = samples["target"][::2].tolist()

        if lesson["outcome"] == OVER:
            won = float(games[0]["runs"] == ALL_RUNS)
            target = won or self._stage.consolation * _progress(games[0])
        elif lesson["outcome"] == DEALING and (ends := self._branch(games, share, said[-1])):
            won, target = np.mean(ends, axis=0)
        else:
            won = target = said.pop()
            samples = samples[:-2]

        for step in reversed(range(len(said))):
            samples["target"][2 * step : 2 * step + 2] = target
            target = _LAMBDA * target + (1 - _LAMBDA) * said[step]
        self.samples.append(samples)
        return won, target

    def _branch(self, games: Any, share: float, chance: float) -> list[tuple[float, float]]:
        ways = 1.0
        if self._stage.doubt:
            doubt = share * (chance * (1 - chance) + _LEAST_DOUBT)
            ways = min(doubt / self._stage.doubt, _MOST_WAYS)
        count = int(ways + self._random.random())
        return [self._play_on(games, share / ways) for _ in range(count)]

    def _shuffle(self, game: Any) -> None:
        """Rearrange the cards that are out of sight."""
        face_down, stock = np.arange(CARDS) < game["hidden"][:, None], game["deck"][game["dealt"] :]
        unseen = self._random.permutation(np.concatenate([stock, game["cards"][face_down]]))
        stock[:], game["cards"][face_down] = unseen[: len(stock)], unseen[len(stock) :]


def _progress(game: Any) -> float:
    return float(1 - game["hidden"].sum() / FACE_DOWN + game["runs"] / ALL_RUNS) / 2
