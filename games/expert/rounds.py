"""How much trying out a choice gets: which rounds, of how many options and samples."""

from typing import NamedTuple

from .kernels.network import chance_of

MOST_OPTIONS = 20


class Round(NamedTuple):
    """The best so many options are each tried on the same samples, with a search of each."""

    #: At full effort. Less effort tries fewer.
    options: int
    samples: int
    positions: int
    #: In a deep round, how many more turned cards each sample is played through.
    turns: int = 0


class TryOut(NamedTuple):
    #: The network's own opinion of an option counts for this many of the first round's samples.
    #: That is their variance over its own. A later sample counts for more, by its search's size.
    prior: int
    rounds: tuple[Round, ...]


#: Most is gained here, where the network cannot tell what seeing one card first is worth.
#: Thirteen samples cover the ranks, and so leave little to chance.
_BEFORE_A_TURN = TryOut(3, (Round(MOST_OPTIONS, 13, 40), Round(5, 13, 200)))
_BEFORE_A_DEAL = TryOut(40, (Round(5, 30, 100), Round(2, 60, 100)))
#: The last can leave no move at all, however good the table looked.
_BEFORE_THE_LAST_DEAL = TryOut(
    25, (Round(MOST_OPTIONS, 30, 120), Round(8, 60, 120), Round(3, 150, 120))
)

#: The deep samples that a game may have, and the largest share of those left that one choice gets.
_DEEP_SAMPLES, _LARGEST_SHARE = 4200, 0.1
#: With fewer, their noise outweighs their depth.
_FEWEST_DEEP = 160
#: The options in each deep round. The rounds get equal numbers of samples.
_DEEP_OPTIONS = (8, 3)
#: Above this logit, which card to turn hardly matters at one suit.
_SAFE = 4.5


def before_a_deal(deals_left: int) -> TryOut:
    return _BEFORE_A_DEAL if deals_left > 1 else _BEFORE_THE_LAST_DEAL


class Allowance:
    """The time for deep rounds, counted in samples so that no answer depends on the clock.

    Only one suit has any to spare: its searches are small, and few of its choices are in doubt.
    """

    def __init__(self) -> None:
        self._left = _DEEP_SAMPLES

    def before_a_turn(self, slug: str, logit: float) -> TryOut:
        """The more the game is in doubt, the more of what is left it gets."""
        if slug != "spider-1":
            return _BEFORE_A_TURN
        if logit > _SAFE:
            return _BEFORE_A_TURN._replace(rounds=())
        chance = chance_of(logit)
        samples = int(self._left * min(chance * (1 - chance), _LARGEST_SHARE))
        if samples < _FEWEST_DEEP:
            return _BEFORE_A_TURN
        each = samples // len(_DEEP_OPTIONS)
        deep = (Round(options, each // options, 150, turns=3) for options in _DEEP_OPTIONS)
        return _BEFORE_A_TURN._replace(rounds=(_BEFORE_A_TURN.rounds[0], *deep))

    def spend(self, tried: Round) -> None:
        """Count one option's samples."""
        if tried.turns:
            self._left -= tried.samples
