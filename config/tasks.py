from datetime import timedelta

from django.db import connection

from .celery import job

if connection.vendor == "sqlite":

    @job(timedelta(seconds=2))
    def sync_the_database() -> None:
        """Or else the move that fills SQLite's log waits for the disk, as do all behind it."""
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
