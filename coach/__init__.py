"""Players' questions to the solver and the expert, and the solver's round of work.

Web processes use `questions`, `analyses` and `exploring`, which only read and write rows. The
solver's process runs `worker`, which imports Numba.
"""
