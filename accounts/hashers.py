"""Django's password hasher, run at a low priority so that a class signing up delays no move."""

import os
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth import hashers

from core.priority import give_way

NICENESS = 9
#: Hashing releases the GIL, so each of these takes a whole core.
THREADS = max((os.cpu_count() or 1) // 2, 1)

# Only the hashing runs here. It holds neither the GIL nor a database lock, so nothing waits on it.
_threads = ThreadPoolExecutor(THREADS, "hashing", give_way, (NICENESS,))


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return _threads.submit(super().encode, password, salt, iterations).result()
