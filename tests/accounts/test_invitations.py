"""A site that is by invitation. `tests/routes` has those that are closed or private."""

import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.test import Client

from accounts import invitations
from accounts.models import Invitation, User
from clubs.services import members
from core.api.errors import Problem
from core.text import CODE_ALPHABET, CODE_LENGTH

from .people import make_account, name_of, sign_in, sign_up

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _by_invitation(settings):
    settings.SIGNUP, settings.PRIVATE = "invitation", True


@pytest.fixture
def boss():
    return make_account("Boss", is_superuser=True, is_staff=True)


def invite(*arguments):
    call_command("invite", *arguments, stdout=(printed := io.StringIO()))
    return printed.getvalue().strip()


def accepting(link):
    client = Client()
    client.post(link)
    return client


def gets_in(client, name="Mary Jones"):
    sign_up(client, name, email="")
    return User.objects.named(name).exists()


def test_an_invitation_works_once_and_looking_does_not_spend_it():
    link = invite("Mary")
    assert "You are invited" in Client().get(link).text
    first, second = accepting(link), accepting(link.replace(link[-9:], link[-9:].upper()))
    assert "Choose a name" in second.get("/accounts/signup/").text
    assert not gets_in(first, "Admin")
    assert gets_in(first)
    assert name_of(first) == "Mary Jones"
    assert not gets_in(second, "Tom")
    assert "does not work" in Client().get(link).text


def test_one_acceptance_makes_one_account():
    link = invite("--uses", "2")
    mary = accepting(link)
    assert gets_in(mary)
    mary.logout()
    assert not gets_in(mary, "Mary Again")
    assert [gets_in(accepting(link), name) for name in ("Tom", "Ann")] == [True, False]


def test_the_loser_of_a_race_for_the_last_use_gets_no_account(monkeypatch):
    client, check = accepting(invite()), User.check_new_name

    def check_then_lose(player, name):
        Invitation.objects.update(uses_left=0)
        return check(player, name)

    monkeypatch.setattr(User, "check_new_name", check_then_lose)
    assert "you need an invitation" in sign_up(client, "Tom").text
    assert not User.objects.exists()


def test_it_ends_on_time_and_is_then_cleared_away():
    client = accepting(invite("--days", "2"))
    invite("--days", "3")
    with time_machine.travel(timedelta(days=2, seconds=1)):
        assert not gets_in(client)
        invitations.clear_spent()
    assert Invitation.objects.count() == 1


def test_revoking_it_stops_even_somebody_who_has_accepted():
    client = accepting(link := invite())
    invite("--revoke", link)
    assert not gets_in(client)
    with pytest.raises(CommandError, match="no such invitation"):
        invite("--revoke", link)


def test_it_ends_when_its_maker_is_banned(boss):
    client = accepting(invitations.path_of(invitations.create(by=boss)))
    User.objects.update(is_active=False)
    assert not gets_in(client)


def test_a_closed_site_honours_none(settings):
    client = accepting(invite())
    settings.SIGNUP = "closed"
    assert not gets_in(client)
    with pytest.raises(CommandError, match="does not use invitations"):
        invite()


@pytest.mark.parametrize("bad", [["--uses", "0"], ["--days", "366"], ["x" * 101]])
def test_its_terms_have_limits(bad):
    with pytest.raises(CommandError, match="1 to 500 people"):
        invite(*bad)


def test_its_code_is_not_stored_and_cannot_be_guessed(settings):
    code = invitations.create(by=None)
    assert code not in str(list(Invitation.objects.values()))
    # A million addresses, each at its limit for a year, after a million invitations.
    tries = 10**6 * settings.RATE_LIMITS["read"][1] * 60 * 24 * 365
    assert len(code) == CODE_LENGTH
    assert tries * 10**6 / len(CODE_ALPHABET) ** CODE_LENGTH < 1e-6


def club_of(player):
    return members.create(player=player, name="Weavers", description="", time_zone="UTC")


def test_a_members_club_lets_nobody_in_until_the_owner_allows_it(client, admin_client, ada):
    club = club_of(ada).club
    sign_in(client, "Ada")
    client.post(f"/clubs/{club.pk}/newcomers/", {"wanted": 1})
    assert "Weavers" not in Client().get(club.invitation_path, follow=True).text
    assert not gets_in(accepting(club.invitation_path))

    admin_client.post("/admin/accounts/user/", {"action": "let_invite", "_selected_action": ada.pk})
    assert not gets_in(accepting(club.invitation_path))
    reply = client.post(f"/clubs/{club.pk}/newcomers/", {"wanted": 1}, follow=True)
    assert "Stop letting newcomers in" in reply.text
    mary = accepting(club.invitation_path)
    assert gets_in(mary)
    mary.get(club.invitation_path)
    assert club.memberships.count() == 2


@pytest.mark.parametrize("end", ["stopped", "replaced", "deleted"])
def test_a_clubs_link_stops_being_an_invitation(boss, end):
    owner = club_of(boss)
    members.admit_newcomers(by=owner, wanted=True)
    client = accepting(owner.club.invitation_path)
    assert "Choose a name" in client.get("/accounts/signup/").text
    {
        "stopped": lambda: members.admit_newcomers(by=owner, wanted=False),
        "replaced": lambda: members.replace_invitation(by=owner),
        "deleted": owner.club.delete,
    }[end]()
    assert not gets_in(client)


def test_only_those_with_the_permission_invite(ada):
    with pytest.raises(Problem, match="whoever runs this site"):
        invitations.create(by=ada)


def test_a_guest_from_before_the_site_was_private_keeps_their_game(settings, player):
    settings.PRIVATE = False
    player.get("me/")
    game = player.deal()
    settings.PRIVATE = True
    assert player.get(f"games/{game['id']}/").body["code"] == "sign_in"
    make_account("Ada")
    player.client.get("/accounts/login/")
    sign_in(player.client, "Ada")
    assert player.get(f"games/{game['id']}/").status == 200
