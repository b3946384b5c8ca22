"""Everything that changes a duel.

Locks are always taken in one order, so that no two transactions can wait for each other: the
lobby, a duel, its games by key, then ratings by key. A move locks only its own game.
"""
