"""The Celery app, and the way to put a job on its schedule."""

import os
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from celery import Celery
from celery.schedules import crontab

from core.jobs import note_finish

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("spinneret")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


def job(
    schedule: crontab | timedelta, queue: str | None = None
) -> Callable[[Callable[[], Any]], Any]:
    """Make a function in an app's `tasks.py` a task that runs on this schedule.

    A job finds its own work in the database, so one that is lost or run twice does no harm.
    One with a `queue` is left to the process that serves that queue.
    """

    def register(function: Callable[[], Any]) -> Any:
        task = f"{function.__module__}.{function.__name__}"
        # While no worker is running, a frequent job must not pile up in the queue.
        expires = schedule.total_seconds() * 2 if isinstance(schedule, timedelta) else None
        entry = {
            "task": task,
            "schedule": schedule,
            "options": {"expires": expires, "queue": queue},
        }
        app.conf.beat_schedule[task] = entry

        @wraps(function)
        def run() -> None:
            function()
            note_finish(task)

        return app.task(name=task)(run)

    return register
