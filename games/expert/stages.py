"""The stages of training: how many games each has, and how they are played."""

from typing import NamedTuple


class Stage(NamedTuple):
    games: int
    #: How many positions a search looks at.
    positions: int
    #: The learning rate at the stage's start and end.
    rates: tuple[float, float]
    #: The most that a lost game earns, for its cards turned and its runs.
    consolation: float
    #: How much better than turning a card a deal must look, in logits.
    patience: float
    #: The shares of games with one, two and four suits.
    levels: tuple[float, float, float]
    #: The weight of a penalty on very large logits, which appear once games are often won.
    restraint: float = 0.0
    #: Where most games are won, winning teaches little. So up to this many rows are dealt before
    #: play begins.
    handicap: int = 0
    #: Where nearly all are, only games in doubt go on: once for each time that a deal's variance,
    #: chance × (1 − chance), holds this.
    doubt: float = 0.0
    #: The share of play in which rivals are tried, which takes four times as long.
    compared: float = 1.0


#: From nothing, one network learns all three levels.
SCHEDULE = (
    Stage(2_000, 150, (4e-4, 4e-4), 0.5, 3.0, (0.2, 0.8, 0.0)),
    Stage(14_000, 300, (4e-4, 3e-4), 0.4, 1.0, (0.06, 0.5, 0.44)),
    Stage(8_000, 600, (3e-4, 2.5e-4), 0.3, 0.3, (0.04, 0.28, 0.68)),
    Stage(14_000, 600, (2.5e-4, 1.5e-4), 0.25, 0.2, (0.06, 0.36, 0.58), restraint=0.005),
    Stage(10_000, 1000, (1.5e-4, 7e-5), 0.15, 0.15, (0.16, 0.38, 0.46), restraint=0.005),
)

#: A copy of it then learns each level alone. Most of the gain comes as the rate falls.
REFINEMENTS = (
    Stage(
        400_000,
        250,
        (1.5e-4, 3e-6),
        0.03,
        0.15,
        (1, 0, 0),
        restraint=0.005,
        doubt=0.03,
        compared=0.25,
    ),
    Stage(90_000, 1000, (7e-5, 3e-6), 0.05, 0.15, (0, 1, 0), restraint=0.005, handicap=1),
    Stage(90_000, 1000, (7e-5, 3e-6), 0.1, 0.15, (0, 0, 1), restraint=0.005),
)
