from datetime import timedelta

from django.db import connection

from . import wal
from .celery import job

if connection.vendor == "sqlite":

    @job(timedelta(seconds=2))
    def sync_the_database() -> None:
        wal.sync()
