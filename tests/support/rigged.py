"""Settings for a server on which every shuffle of one-suit Spider gives a deck with a known win."""

from config.settings import *  # noqa: F403
from games import engine
from tests.games.engine.wins import winning_game

# Printed to the server's log, where a test can read it.
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
DUEL_COUNTDOWN_SECONDS = 2
# Scripts play the known win at once, even where rate limits are on.
CHECK_PACE = False

_shuffled = engine.shuffled
engine.shuffled = lambda variant: (
    winning_game(variant.slug)[0] if variant.slug == "spider-1" else _shuffled(variant)
)
