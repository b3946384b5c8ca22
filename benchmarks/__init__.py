"""Measurements of speed and size. `make bench` runs them; docs/performance.md has the results."""
