"""What players get from the solver: proven deals, and answers to their questions.

Web processes use `pool` and `questions`, which only read and write rows. The solver's process
runs `working`, and through it `stocking` and `answering`, which import Numba.
"""
