"""The share of fresh deals that the expert wins with no Undo, by variant."""

WIN_RATES = {"spider-1": 0.988, "spider-2": 0.878, "spider-4": 0.538}
