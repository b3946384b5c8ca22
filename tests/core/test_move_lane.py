import asyncio
import threading
from functools import partial

import pytest
from django.db import connection, transaction

from core import move_lane
from games.models import Deal

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr(move_lane, "LONGEST_GROUP", 60)


def together(*answers):
    """The replies to moves that all arrive while the lane is busy."""

    async def send():
        free = threading.Event()
        busy = [move_lane.run(free.wait, refusal=list) for _ in range(2)]
        moves = [move_lane.run_in_group(each, refusal=lambda: "refused") for each in answers]
        replies = asyncio.gather(*busy, *moves, return_exceptions=True)
        await asyncio.sleep(0)
        free.set()
        return (await replies)[2:]

    return asyncio.run(send())


@transaction.atomic
def save(name, events=None):
    Deal.objects.create(variant=name)
    if events is not None:
        events.append(f"{name} saved")
        transaction.on_commit(partial(events.append, f"{name} committed"))
    return name


@transaction.atomic
def fail():
    save("faulty")
    raise ZeroDivisionError


def saved():
    return sorted(Deal.objects.values_list("variant", flat=True))


def test_waiting_moves_share_a_commit_only_where_there_is_one_writer():
    events = []
    assert together(partial(save, "a", events), partial(save, "b", events)) == ["a", "b"]
    assert saved() == ["a", "b"]
    if connection.vendor == "sqlite":
        assert events == ["a saved", "b saved", "a committed", "b committed"]


def test_a_group_takes_no_more_moves_once_its_time_is_up(monkeypatch):
    monkeypatch.setattr(move_lane, "LONGEST_GROUP", 0)
    events = []
    together(partial(save, "a", events), partial(save, "b", events))
    assert sorted(events) == ["a committed", "a saved", "b committed", "b saved"]
    if connection.vendor == "sqlite":
        assert events[:2] == ["a saved", "a committed"]


def test_one_moves_fault_is_not_anothers():
    first, faulty, last = together(partial(save, "a"), fail, partial(save, "b"))
    assert (first, type(faulty), last) == ("a", ZeroDivisionError, "b")
    assert saved() == ["a", "b"]


def test_no_move_is_acknowledged_that_the_database_then_drops():
    @transaction.atomic
    def drop_the_transaction():
        connection.connection.rollback()
        raise ZeroDivisionError

    replies = together(partial(save, "a"), drop_the_transaction, partial(save, "b"))
    assert saved() == [reply for reply in replies if reply in {"a", "b"}]
    assert "b" in replies
