"""The share of fresh deals that the expert wins with no Undo, by variant."""

WIN_RATES = {"spider-1": 0.97, "spider-2": 0.824, "spider-4": 0.468}
