"""Settings for a rigged server with no countdown, whose coach takes questions and answers none."""

from hosting import solving
from tests.support.rigged import *  # noqa: F403

DUEL_COUNTDOWN_SECONDS = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

SOLVER = True
solving.keep_child = lambda has_work: None
