"""Strict games as players know them: rated, against the house on the same cards."""
