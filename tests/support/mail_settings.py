"""The real settings, with email printed to the server's log, where a test can read it."""

from config.settings import *  # noqa: F403

EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
