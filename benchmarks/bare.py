"""The baseline: the real site, with one more route that does as little as a write can.

This module is the server's settings. `bare_urls` has the route.
"""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.bare_urls"
# Requests are counted as usual, but one client may go as fast as it can.
RATE_LIMITS = dict.fromkeys(RATE_LIMITS, (10**9, 10**9))  # noqa: F405
