"""Configuration alone: settings, the environment, URLs, ASGI, Celery and the command."""
