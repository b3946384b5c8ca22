from datetime import timedelta

from django.db import connection

from config.celery import job

from . import wal

if connection.vendor == "sqlite":

    @job(timedelta(seconds=2))
    def sync_the_database() -> None:
        wal.checkpoint_if_long()
