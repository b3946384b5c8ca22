"""How much trying out a choice gets: which rounds, of how many options and samples."""

import math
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
    #: No round begins after this much work: positions and columns, as the search counts them.
    work: float = math.inf


#: Most is gained here, where the network cannot tell what seeing one card first is worth.
#: Thirteen samples cover the ranks, and so leave little to chance.
_BEFORE_A_TURN = TryOut(3, (Round(MOST_OPTIONS, 13, 40), Round(5, 13, 200)))
_BEFORE_A_DEAL = TryOut(40, (Round(5, 30, 100), Round(2, 60, 100)))
#: The last can leave no move at all, however good the table looked.
_BEFORE_THE_LAST_DEAL = TryOut(
    25, (Round(MOST_OPTIONS, 30, 120), Round(8, 60, 120), Round(3, 150, 120))
)

#: At one suit the searches are small, which leaves time to go deep.
_DEEPLY = TryOut(
    3,
    (
        Round(MOST_OPTIONS, 13, 40),
        *(Round(options, 13, 120, turns=3) for options in (8, 5, 4, 3, 3, 2, 2, 2, 2)),
    ),
)
#: Above this logit, which card to turn hardly matters at one suit.
_SAFE = 4.5
#: The work that a game of one suit may take before it stops going deep.
GAME_WORK = 3_200_000


def try_out_for(slug: str, is_deal: bool, deals_left: int, logit: float, spent: int) -> TryOut:
    """`spent` is the work that the game has taken so far."""
    if is_deal:
        return _BEFORE_A_DEAL if deals_left > 1 else _BEFORE_THE_LAST_DEAL
    if slug != "spider-1":
        return _BEFORE_A_TURN
    if logit > _SAFE:
        return _DEEPLY._replace(rounds=())
    # The more doubt, and the fewer choices to come, the larger its share of what is left.
    chance = chance_of(logit)
    share = math.sqrt(chance * (1 - chance)) * 0.8 / (deals_left + 3)
    return _DEEPLY._replace(work=share * (GAME_WORK - spent))
