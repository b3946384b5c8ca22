"""What changes a race. A move does not: it is saved in its game, and the room reads it there.

A transaction that needs both locks takes the games' before the room's, as signing in does.
"""
