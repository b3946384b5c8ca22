"""Players, with an account or without one, and their preferences."""
