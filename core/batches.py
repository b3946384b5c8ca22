"""Working through many rows a few at a time, so that no move waits long for the write lock."""

import time
from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

BATCH = 50


def batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """Each batch is to be deleted before the next is asked for."""
    # Asked for rows by their filter and their keys together, SQLite would search by the filter.
    matching = rows.model._base_manager.filter(Exists(rows.filter(pk=OuterRef("pk"))))
    while keys := list(rows.order_by().values_list("pk", flat=True)[: 20 * BATCH]):
        for start in range(0, len(keys), BATCH):
            started = time.monotonic()
            yield matching.filter(pk__in=keys[start : start + BATCH])
            # SQLite has no queue: a waiting writer gets in only if it finds the lock free.
            time.sleep(time.monotonic() - started)


def delete_in_batches(rows: QuerySet[Any]) -> None:
    for batch in batches(rows):
        with transaction.atomic():
            # The filter is applied again under the lock: a player may have come back meanwhile.
            batch.select_for_update(of=["self"]).delete()
