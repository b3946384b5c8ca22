import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from core.backends.sqlite3 import base
from games.models import Deal

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.once]


def write(name):
    with transaction.atomic():
        Deal.objects.create(variant=name)


def test_a_busy_writer_does_not_go_ahead_of_one_that_is_waiting():
    with ThreadPoolExecutor(1) as other:
        with transaction.atomic():
            other.submit(write, "waiting")
            deadline = time.monotonic() + 5
            while not base._turnstile.locked() and time.monotonic() < deadline:
                time.sleep(0.001)
        write("busy")
        other.submit(lambda: connection.close())
    assert [deal.variant for deal in Deal.objects.order_by("pk")] == ["waiting", "busy"]
