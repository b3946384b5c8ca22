"""A play worth making, and why."""

from typing import NamedTuple

from ..actions import Play
from ..messages import Message


class Hint(NamedTuple):
    play: Play
    #: A few words for the player, with no full stop.
    reason: Message
