"""Measurements of speed and size, run by `make bench`. See docs/developing/performance.md."""
