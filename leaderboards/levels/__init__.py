"""Levels and achievements, which derive from all that a player has finished."""
