"""Invitations, reset links and who may invite."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts import invitations, reset_links, site
from accounts.models import User
from tests.accounts.people import make_account, sign_in, sign_up, submit

MARY = "/owner/member/?member=mary+jones"


@pytest.fixture
def mary(db):
    return make_account("Mary Jones")


def invite(owner, **fields):
    site.change(sign_up="invitation")
    return submit(owner, "/owner/invitations/", {"note": "Tom", "uses": 2, "days": 3} | fields)


def reset_link(owner):
    return submit(owner, MARY, {"do": "make_link"}).context["link"]


def works(link):
    return "token_fail" not in Client().get(link, follow=True).context


def test_an_invitation_is_shown_once_and_works_until_it_is_revoked(owner, client):
    link = invite(owner).context["new_invitation"]
    submit(client, link)
    sign_up(client, "Tom")
    page = owner.get("/owner/")
    assert "For 1 more person" in page.text
    assert link not in page.text
    submit(owner, "/owner/invitations/", {"revoke": page.context["invitations"][0].digest})
    assert Client().get(link).status_code == 404


def test_an_invitation_has_limits(owner):
    form = invite(owner, note="x" * 101, uses=501, days=0).context["invitation_form"]
    assert (len(form.errors), invitations.unspent().count()) == (3, 0)


def test_a_reset_link_is_listed_until_it_is_used(owner, mary, client):
    form = client.get(reset_link(owner)).url
    assert [each.player for each in owner.get("/owner/").context["reset_links"]] == [mary]
    submit(client, form, {"password1": "silk and patience"})
    assert sign_in(Client(), "Mary Jones", "silk and patience").status_code == 302
    assert reset_links.working() == []


def test_a_revoked_link_stays_so_when_another_is_made(owner, mary, client):
    first = reset_link(owner)
    opened = client.get(first).url
    submit(owner, MARY, {"do": "revoke_link"})
    assert reset_links.working() == []
    second = reset_link(owner)
    assert (works(first), works(second)) == (False, True)
    assert "token_fail" in submit(client, opened, {"password1": "silk and patience"}).context


def test_a_session_that_was_left_open_cannot_make_a_reset_link(owner, mary):
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        assert "reauthenticate" in submit(owner, MARY, {"do": "make_link"}).url
    assert reset_links.working() == []


@pytest.mark.parametrize("name", ["", "Nobody", "%00", "x" * 200])
def test_a_name_that_nobody_has_is_pointed_out(owner, name):
    assert owner.get(f"/owner/member/?member={name}").context["member_form"].errors


def test_the_owner_says_who_may_bring_people_in(owner, mary):
    for action, expected in ("let_invite", [mary]), ("stop_inviting", []):
        submit(owner, MARY, {"do": action})
        assert list(owner.get("/owner/").context["inviters"]) == expected
        assert invitations.may_invite(User.objects.get(pk=mary.pk)) == bool(expected)


def test_a_moderator_is_not_the_owner(client, mary):
    sign_in(client, make_account("Mod", is_staff=True).username)
    assert client.get("/owner/").status_code == client.get(MARY).status_code == 404
