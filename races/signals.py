"""What races tell the apps above them. Each is sent with the room locked."""

from django.dispatch import Signal

#: With the `race`, and the `racer` who has just sat down in it.
racer_seated = Signal()
#: With the `race`, when a round in which somebody played has closed and counts.
round_scored = Signal()
