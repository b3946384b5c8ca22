"""Keeping notices: once each, until they are read, and with the rest of a player's data."""

import json
from datetime import timedelta

import time_machine
from django.utils import timezone

from accounts import inbox, removal
from accounts.export import export
from accounts.inbox import notices
from accounts.models import Notice, User
from tests.accounts.people import make_account, sign_in


def tell(players, key="news", **more):
    inbox.notify(players, "news", key=key, url="/daily/", params={"week": 2}, **more)


def keys(player):
    return [notice.key for notice in notices.current(player.pk)]


def test_each_player_is_told_once_even_after_reading(ada):
    bob = make_account("Bob")
    tell([ada, ada.pk])
    inbox.mark_read(ada)
    tell([ada, bob.pk])
    assert (keys(ada), keys(bob)) == (["news"], ["news"])
    assert (notices.count_unread(ada.pk), notices.count_unread(bob.pk)) == (0, 1)


def test_the_banned_and_the_deleted_are_passed_over(ada):
    tell([make_account("Bob", is_active=False), ada.pk + 100, ada])
    assert Notice.objects.get().player == ada


def test_a_crowd_is_told_in_two_queries(db, django_assert_num_queries):
    crowd = User.objects.bulk_create(User(username=f"player{n}") for n in range(100))
    with django_assert_num_queries(2):
        tell(crowd)
    assert Notice.objects.count() == 100


def test_a_notice_is_withdrawn_from_some_or_from_all(ada):
    bob = make_account("Bob")
    tell([ada, bob])
    tell([ada], "other")
    inbox.withdraw("news", players=[bob])
    assert (keys(ada), keys(bob)) == (["other", "news"], [])
    inbox.withdraw("news")
    assert keys(ada) == ["other"]


def test_only_the_read_and_the_expired_are_cleared_by_age(ada):
    now = timezone.now()
    tell([ada], "read")
    inbox.mark_read(ada, key="read")
    tell([ada], "brief", expires_at=now + timedelta(hours=1))
    tell([ada], "unread")
    with time_machine.travel(now + timedelta(days=29)):
        assert keys(ada) == ["unread", "read"]
        notices.clear_old()
        assert Notice.objects.count() == 2
    with time_machine.travel(now + timedelta(days=400)):
        notices.clear_old()
        assert keys(ada) == ["unread"]


def test_a_full_inbox_loses_the_read_first_and_then_the_oldest(ada):
    Notice.objects.bulk_create(Notice(player=ada, key=str(n)) for n in range(102))
    inbox.mark_read(ada, key="50")
    notices.clear_old()
    assert set(map(str, range(102))) - set(keys(ada)) == {"0", "50"}


def test_a_guests_notices_go_with_them_into_their_account(ada, player):
    player.deal()
    guest = User.objects.guests().get()
    tell([guest, ada], "both")
    tell([guest], "own")
    sign_in(player.client, "Ada")
    assert keys(ada) == ["own", "both"]


def test_notices_are_exported_and_deleted_with_the_account(ada):
    tell([ada])
    (exported,) = json.loads("".join(export(player=ada)))["notices"]
    assert (exported["kind"], exported["params"]) == ("news", {"week": 2})
    removal.delete_player(player=ada)
    assert not Notice.objects.exists()


def test_the_api_marks_only_the_callers_own_notices(ada, player):
    bob = make_account("Bob")
    tell([ada, bob], "first")
    tell([ada], "second")
    sign_in(player.client, "Ada")
    firsts = list(Notice.objects.filter(key="first").values_list("pk", flat=True))
    marked = player.post("inbox/read/", {"ids": firsts}).body
    assert (marked["unread"], [each["read"] for each in marked["notices"]]) == (1, [False, True])
    assert player.post("inbox/read/", {"ids": []}).body["unread"] == 1
    assert player.post("inbox/read/", {}).body["unread"] == 0
    assert notices.count_unread(bob.pk) == 1


def test_every_page_has_the_count_and_a_notice_stays_text(ada, player):
    inbox.notify([ada], "renamed", key="name", url="/accounts/", params={"name": "<i>Eve</i>"})
    sign_in(player.client, "Ada")
    for path in ("/", "/how-to-play/", "/inbox/"):
        assert "data-unread>1</b>" in player.client.get(path).text
    assert "your name to &lt;i&gt;Eve&lt;/i&gt;." in player.client.get("/inbox/").text


def test_a_rename_in_the_admin_is_told_to_the_player(ada, client):
    client.force_login(make_account("Boss", is_staff=True, is_superuser=True))
    for name in ("Eve", "Fay"):
        client.post(f"/admin/accounts/user/{ada.pk}/change/", {"username": name, "is_active": "on"})
    assert ada.notices.get().params == {"name": "Fay"}
    assert "changed your name to Fay" in client.get("/admin/accounts/notice/").text
