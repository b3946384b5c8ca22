"""What `puzzles` tells the apps above it, after commit."""

from django.dispatch import Signal

#: With the `attempt`.
puzzle_solved = Signal()
