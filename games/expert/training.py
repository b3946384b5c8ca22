"""Training the networks by self-play and temporal-difference learning."""

import math
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np

from games.compiling import compile_package

from . import kernels
from .calibrating import fit, observe
from .kernels import features
from .kernels.learning import descend, learn, learn_differences
from .kernels.records import NETWORK, SAMPLE, SEARCH, TRIAL, WEIGHTS, allocate
from .levels import FULL_EFFORT, LEVELS
from .model import Model
from .rehearsing import Rehearsal
from .searching import Searcher
from .stages import REFINEMENTS, SCHEDULE, Stage

#: Then, for each level, how many games at full effort the chances are fitted to.
CALIBRATION_GAMES = (1000, 1000, 1000)

_SAMPLES_KEPT, _TRIALS_KEPT = 500_000, 300_000
#: The samples in a step. It has up to half as many trials.
_BATCH = 128
#: How many times a sample is learnt from, on average.
_REPLAYS = 3


class ReplayBuffer:
    """The latest so many records."""

    def __init__(self, size: int, dtype: np.dtype[np.void]) -> None:
        self.records, self.added = np.zeros(size, dtype), 0

    def add(self, records: Any) -> None:
        self.records[(self.added + np.arange(len(records))) % len(self.records)] = records
        self.added += len(records)

    def choose(self, random: np.random.Generator, count: int) -> Any:
        held = min(self.added, len(self.records))
        return random.integers(held, size=count if held else 0)

    def dump(self) -> Any:
        return self.records[: self.added].view(np.uint8)

    def load(self, dumped: Any, added: int) -> None:
        self.added = added
        self.records[:added] = dumped.view(self.records.dtype)


class Trainer:
    """Each game is seeded by its number, so a run that is resumed ends as an unbroken one does."""

    def __init__(self, scale: float = 1, start: Model | None = None) -> None:
        """`scale` multiplies the number of games in every stage. A `start` is only refined."""
        compile_package(kernels.__name__)
        self.scale = scale
        stages = REFINEMENTS if start else SCHEDULE + REFINEMENTS
        self.schedule = [stage._replace(games=math.ceil(stage.games * scale)) for stage in stages]
        self.training_games = sum(stage.games for stage in self.schedule)
        self._calibration_levels = [
            level
            for level, games in enumerate(CALIBRATION_GAMES)
            for _ in range(math.ceil(games * scale))
        ]
        self.total_games = self.training_games + len(self._calibration_levels)
        self.games = self.steps = 0
        self.observations: list[list[float]] = []
        # The player uses the moving average of the learner's weights.
        self.player, self.weights = allocate(SEARCH)
        self.learner, self.latest = allocate(SEARCH)
        self.gradient, self.flat_gradient = allocate(NETWORK)
        self.moments = np.zeros((2, WEIGHTS), np.float32)
        self.samples = ReplayBuffer(_SAMPLES_KEPT, SAMPLE)
        self.trials = ReplayBuffer(_TRIALS_KEPT, TRIAL)
        self.results: list[deque[float]] = [deque(maxlen=1000) for _ in LEVELS]
        _initialise(self.learner["network"][0])
        self.weights[:] = self.latest
        #: Each level's weights, as of the last game that trained them.
        self.networks = (start.weights if start else np.tile(self.weights, (len(LEVELS), 1))).copy()

    def play_a_game(self) -> None:
        if self.games < self.training_games:
            self._train()
        else:
            number = self.games - self.training_games
            searcher = Searcher(self._rounded(), one_game=True)
            level = self._calibration_levels[number]
            self.observations += observe(searcher, level, number, FULL_EFFORT)
        self.games += 1

    def win_rates(self) -> dict[str, float]:
        """In the latest games of training, whose searches are small."""
        latest = zip(LEVELS, self.results, strict=True)
        return {slug: sum(wins) / len(wins) for slug, wins in latest if wins}

    def model(self) -> Model:
        return self._rounded()._replace(calibration=fit(self.observations))

    def _rounded(self) -> Model:
        """The weights as they will be stored."""
        return Model(self.networks.astype(np.float16).astype(np.float32))

    def _train(self) -> None:
        stage, played = self._stage()
        if played == 0 and 1 in stage.levels:
            self._begin_alone(stage.levels.index(1))
        rate = np.interp(played, (0, stage.games), stage.rates)
        random = np.random.default_rng([1, self.games])
        level = random.choice(len(LEVELS), p=stage.levels)
        game = Rehearsal(self.player, stage, random)
        self.results[level].append(game.play(level))
        self.samples.add(np.concatenate(game.samples))
        self.trials.add(np.concatenate(game.trials))

        while self.steps * _BATCH < self.samples.added * _REPLAYS:
            chosen = self.samples.choose(random, _BATCH)
            learn(self.learner, self.gradient, self.samples.records, chosen, stage.restraint)
            chosen = self.trials.choose(random, int(stage.compared * _BATCH / 2))
            learn_differences(self.learner, self.gradient, self.trials.records, chosen)
            self.steps += 1
            # Adam's moments start at zero, so the rate warms up.
            warmed = rate * min(1, self.steps / 1000)
            mean, spread = self.moments
            descend(self.latest, self.flat_gradient, mean, spread, self.weights, warmed)
        self.networks[stage.levels.index(1) if 1 in stage.levels else slice(None)] = self.weights

    def _begin_alone(self, level: int) -> None:
        """Take up one level's network, with nothing kept of what the last was learning from."""
        self.weights[:] = self.latest[:] = self.networks[level]
        self.moments[:] = self.steps = self.samples.added = self.trials.added = 0

    def save(self, path: Path) -> None:
        """Write a checkpoint. One that is cut short leaves the last in place."""
        partial = path.with_name(f"{path.name}.partial")
        with partial.open("wb") as file:
            np.savez(
                file,
                counts=[self.games, self.steps, self.samples.added, self.trials.added],
                scale=self.scale,
                stages=len(self.schedule),
                networks=self.networks,
                observations=self.observations,
                weights=self.weights,
                latest=self.latest,
                moments=self.moments,
                samples=self.samples.dump(),
                trials=self.trials.dump(),
            )
        partial.replace(path)

    def resume(self, path: Path) -> None:
        """Carry on from a checkpoint, or raise `ValueError` if it is from another run."""
        with np.load(path) as saved:
            if saved["scale"] != self.scale:
                raise ValueError(f"It was made with a scale of {saved['scale']:g}.")
            if saved["stages"] != len(self.schedule):
                raise ValueError("It was made from another start.")
            self.networks = saved["networks"]
            self.observations = saved["observations"].tolist()
            self.games, self.steps, samples, trials = saved["counts"].tolist()
            self.weights[:], self.latest[:] = saved["weights"], saved["latest"]
            self.moments[:] = saved["moments"]
            self.samples.load(saved["samples"], samples)
            self.trials.load(saved["trials"], trials)

    def _stage(self) -> tuple[Stage, int]:
        """The stage that the next game belongs to, and how many of its games have been played."""
        played = self.games
        for stage in self.schedule:
            if played < stage.games:
                break
            played -= stage.games
        return stage, played


def _initialise(network: Any) -> None:
    """Small random weights, and one unit that starts as a rule of thumb: fewer pieces is better."""
    random = np.random.default_rng(0)
    spreads = {"column_in": 0.02, "column_out": 0.05, "table_in": 0.02, "second": 0.15}
    for name, spread in (spreads | {"output": 0.05, "linear": 0.02}).items():
        network[name] = random.normal(0, spread, network[name].shape)

    def block(layer: str, rows: tuple[int, ...]) -> Any:
        first, *shape = rows
        return network[layer][first : first + math.prod(shape), 0].reshape(shape)

    network["column_in"][:, 0] = network["column_out"][0] = network["second"][0] = 0
    block("column_in", features.LENGTH)[:] = 0.15
    block("column_in", features.HIDDEN)[:] = 0.15 * np.arange(6)[:, None, None]
    block("table_in", features.RUNS)[:] = 3 - 0.3 * np.arange(6)
    block("table_in", features.TURNING)[:] = 0.1 * np.arange(5)[:, None, None]
    block("table_in", features.SPACES)[:] = 0.2 * np.arange(5)
    network["column_out"][0, 0] = -0.4
    network["linear"][:, 0] = 1
