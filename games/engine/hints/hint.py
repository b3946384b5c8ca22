"""A play worth making, and why."""

from typing import NamedTuple

from ..actions import Play

TURNS_UP = "Turns up a card"
FROM_WASTE = "Plays a card from the waste"


class Hint(NamedTuple):
    play: Play
    #: A few words for the player, with no full stop.
    reason: str
