"""Puzzles: a table of Spider, and one goal to reach with its face-up cards.

The solver's process runs `stocking`, and through it `composing` and `search`, which import Numba.
"""
