"""Serves the metrics on a port of their own, so that no route of the site can give them away."""

import time
from collections.abc import Iterator
from contextlib import suppress

from django.conf import settings
from django.db import connections
from django.utils.module_loading import autodiscover_modules
from prometheus_client import REGISTRY, disable_created_metrics, start_http_server
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from redis import Redis, RedisError

from coach.models import Question
from config.celery import app
from core import jobs
from core.backends import DATABASE_TROUBLE
from leaderboards.models import PendingResult


def start(host: str, port: int) -> None:
    autodiscover_modules("tasks")
    disable_created_metrics()  # type: ignore[no-untyped-call]
    REGISTRY.register(SiteReadings())
    start_http_server(port, host)


class SiteReadings(Collector):
    """Figures of the whole site, read when asked for. One that cannot be read is left out."""

    def __init__(self) -> None:
        self._started = time.monotonic()

    def describe(self) -> list[Metric]:
        return []

    def collect(self) -> Iterator[Metric]:
        depths = GaugeMetricFamily("spinneret_queue_depth", "Work that waits.", labels=["queue"])
        for queue, depth in (_in_the_database() | _in_redis()).items():
            depths.add_metric([queue], depth)
        yield depths

        ages = jobs.seconds_since(app.conf.beat_schedule)
        yield GaugeMetricFamily(
            "spinneret_sweep_age_seconds",
            "Since overdue duels were last ended, or else since this server started.",
            value=ages.get(jobs.SWEEP, time.monotonic() - self._started),
        )
        each = GaugeMetricFamily(
            "spinneret_job_age_seconds", "Since each job last finished.", labels=["task"]
        )
        for name, age in ages.items():
            each.add_metric([name], age)
        yield each


def _in_the_database() -> dict[str, int]:
    try:
        return {
            "coach": Question.objects.unanswered().count(),
            "results": PendingResult.objects.count(),
        }
    except DATABASE_TROUBLE:
        return {}
    finally:
        # Each scrape has a new thread, and so a connection of its own.
        connections.close_all()


def _in_redis() -> dict[str, int]:
    if settings.REDIS_URL:
        redis = Redis.from_url(settings.REDIS_URL, socket_connect_timeout=0.5, socket_timeout=0.5)
        with suppress(RedisError), redis:
            queues = {"jobs": app.conf.task_default_queue, "solver": jobs.SOLVER_QUEUE}
            return {label: redis.llen(name) for label, name in queues.items()}
    return {}
