"""Players' questions to the solver, and the solver's round of work.

Web processes use `questions`, which only reads and writes rows. The solver's process runs
`working`, and through it `stocking` and `answering`, which import Numba.
"""
