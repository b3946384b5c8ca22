"""Configuration alone: settings, the environment, URLs, ASGI, Celery and the command."""

__version__ = "0.3.0"
