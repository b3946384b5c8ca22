"""The settings of a server that is being measured: the real ones, and the bare view."""

import os

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.bare"
# Requests are counted as usual, but one address may go as fast as it can.
RATE_LIMITS = dict.fromkeys(RATE_LIMITS, (10**9, 10**9))  # noqa: F405
ACCOUNT_RATE_LIMITS = False
OPEN_SOCKETS = (10**9, 10**9)
PASSWORD_HASHERS = ["benchmarks.hashers.CrowdHasher"]
# The baseline against which `moves.py` shows the cost of syncing each commit.
if os.environ.get("BENCHMARK_UNSYNCED"):
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=NORMAL"  # noqa: F405
