"""Runs Celery's schedule inside the server, for a site that has no broker."""

import logging
from threading import Event, Thread
from typing import Any

from celery import Celery
from celery.schedules import maybe_schedule
from django.db import close_old_connections, connections
from django.utils.module_loading import autodiscover_modules

from core.api.errors import DATABASE_TROUBLE

logger = logging.getLogger(__name__)


class Scheduler:
    """Each job has a thread, so that a long one never makes another late."""

    def __init__(self, app: Celery) -> None:
        self.app = app
        self._stopped = Event()

    def start(self) -> None:
        autodiscover_modules("tasks")
        for entry in self.app.conf.beat_schedule.values():
            if entry.get("options", {}).get("queue"):
                continue
            task = self.app.tasks[entry["task"]]
            schedule = maybe_schedule(entry["schedule"], app=self.app)
            Thread(target=self._repeat, args=(task, schedule), name=task.name, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _repeat(self, task: Any, schedule: Any) -> None:
        last_run = schedule.now()
        while not self._stopped.is_set():
            is_due, wait = schedule.is_due(last_run)
            if not is_due:
                self._stopped.wait(wait)
                continue
            last_run = schedule.now()
            try:
                task()
            except DATABASE_TROUBLE as error:
                logger.error("The job %s could not use the database: %s", task.name, error)
            except Exception:
                logger.exception("The job %s failed. It will run again on schedule.", task.name)
            close_old_connections()
        connections.close_all()
