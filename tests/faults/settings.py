"""A rigged server with its rate limits on, where a game won in a moment still counts."""

from tests.support.rigged import *  # noqa: F403

CHECK_PACE = False
