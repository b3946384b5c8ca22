"""Races: rounds of one deal each, for a whole room."""
