"""Logs that wander: plays at random, with runs of undos among them."""

import random

from games import engine


def wandering(variant, deck, length, seed=0):
    rng, position = random.Random(seed), engine.opening(variant, deck)
    actions, standing = [], []
    while len(actions) < length:
        legal = engine.legal_plays(position)
        if standing and (not legal or rng.random() < 0.25):
            actions.append(engine.Undo())
            position = engine.undo(position, standing.pop())
            continue
        if not legal:
            break
        # Dealing often gets through the stock, and so to turning the waste over.
        deals = engine.Deal() in legal and rng.random() < 0.6
        actions.append(engine.Deal() if deals else rng.choice(legal))
        position, change = engine.apply(position, actions[-1])
        standing.append(change)
    return actions


def seen(variant, deck, actions):
    """What the engine says that a player saw at each step."""
    return [
        {
            "score": position.score,
            "runs": position.runs,
            "turnovers": position.turnovers,
            "piles": engine.visible_piles(position),
        }
        for position in engine.replay(variant, deck, actions)
    ]
