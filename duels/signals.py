"""What `duels` tells the apps above it, after commit."""

from django.dispatch import Signal

#: With the `game` of each seat, once the duel has its result.
duel_decided = Signal()
