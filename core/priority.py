"""Keeping work that takes a whole core out of the moves' way."""

import os
import sys


def give_way(niceness: int) -> None:
    """For this thread, and any that it starts. Only Linux can treat a thread by itself.

    Niceness alone is not enough. A move wakes threads and processes a dozen times, and each
    would wait for a busy core's time slice to end. So one core is left free.
    """
    if sys.platform == "linux":
        os.nice(niceness)
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[1:] or cores)
