"""Live duels: finding an opponent, the room, the result and ratings."""
