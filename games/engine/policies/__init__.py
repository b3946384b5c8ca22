"""The independent choices from which a game of columns is put together."""
