"""Django's password hasher, run at a low priority so that a class signing up delays no move."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth import hashers

NICENESS = 9
#: Hashing releases the GIL, so each of these takes a whole core.
THREADS = max((os.cpu_count() or 1) // 2, 1)


def _lower_priority() -> None:
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        os.nice(NICENESS)


# Only the hashing runs here. It holds neither the GIL nor a database lock, so nothing waits on it.
_threads = ThreadPoolExecutor(THREADS, "hashing", initializer=_lower_priority)


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return _threads.submit(super().encode, password, salt, iterations).result()
