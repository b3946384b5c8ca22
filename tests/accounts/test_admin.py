import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client

from accounts import names
from accounts.models import User
from accounts.signals import standing_changed

from .people import PASSWORD, make_account, name_of, sign_in

PLAYERS = "/admin/accounts/user/"


@pytest.fixture
def staff(db):
    """A moderator, who may change players but is no superuser."""
    moderator = make_account("Keeper", is_staff=True)
    moderator.user_permissions.add(Permission.objects.get(codename="change_user"))
    client = Client()
    sign_in(client, "Keeper")
    return client


@pytest.fixture
def announced(hear):
    heard = []
    hear(standing_changed, lambda player_id, **_: heard.append(player_id))
    return heard


def edit(staff, player, **fields):
    fields = {"username": player.username, "is_active": True} | fields
    return staff.post(f"{PLAYERS}{player.pk}/change/", fields)


def act(staff, action, *players):
    staff.post(PLAYERS, {"action": action, "_selected_action": [p.pk for p in players]})


def test_a_player_is_kept_out(client, ada):
    sign_in(client, "Ada")
    reply = client.get(PLAYERS, follow=True)
    assert reply.status_code == 403
    assert "not open to you" in reply.text


def test_finding_a_player(staff, ada):
    assert list(staff.get(PLAYERS, {"q": "ADA@"}).context["cl"].result_list) == [ada]


def test_renaming_follows_the_rules_for_names(staff, ada, announced):
    assert str(names.TAKEN) in edit(staff, ada, username="KEEPER").text
    assert "kept for the site" in edit(staff, ada, username="Computer").text
    assert "Use the letters of one alphabet" in edit(staff, ada, username="a/b").text
    edit(staff, ada, username="ADA")
    assert User.objects.named("ada").get().username == "ADA"
    assert not announced


def test_a_ban_ends_sessions_and_is_announced_after_commit(
    staff, client, ada, announced, django_capture_on_commit_callbacks
):
    sign_in(client, "Ada")
    with django_capture_on_commit_callbacks(execute=True):
        edit(staff, ada, is_active=False)
        assert not announced
    assert (name_of(client), announced) == ("Guest", [ada.pk])

    with django_capture_on_commit_callbacks(execute=True):
        act(staff, "unban", ada)
        act(staff, "unban", ada)
    assert (name_of(client), announced) == ("Ada", [ada.pk, ada.pk])


def test_a_moderator_cannot_ban_staff_or_hand_out_powers(staff, ada):
    owner = make_account("Owner", is_staff=True, is_superuser=True)
    edit(staff, ada, is_superuser=True, is_staff=True)
    assert edit(staff, owner, is_active=False).status_code == 403
    act(staff, "ban", *User.objects.all())
    assert list(User.objects.filter(is_active=False)) == [ada]
    assert list(User.objects.filter(is_superuser=True)) == [owner]


def test_createsuperuser_may_take_a_reserved_name_but_not_a_look_alike(client, db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="admin", email="", interactive=False)
    sign_in(client, "admin")
    assert client.get(PLAYERS).status_code == 200
    with pytest.raises(CommandError, match="taken"):
        call_command("createsuperuser", username="ADM1N", email="", interactive=False)
