"""Making several calls at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def together(*calls):
    start = Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (start.wait(), call())[1], calls))
