"""Runs Celery's schedule inside the server, for a site that has no broker."""

from threading import Event, Thread
from typing import Any

from celery import Celery
from celery.schedules import maybe_schedule
from django.db import connections
from django.utils.module_loading import autodiscover_modules

from core import jobs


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
            with jobs.one_run(task.name):
                task()
        connections.close_all()
