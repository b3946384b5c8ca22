"""Anyone may sign up with any address, so that nobody learns which addresses have accounts."""

import pytest
from django.test import Client

from accounts.backends import MOST_AT_AN_ADDRESS

from .people import link_in, name_of, sign_in, sign_up

pytestmark = pytest.mark.django_db
THEIRS = "a tangled web"


@pytest.mark.parametrize("email", ["ada@example.com", "nobody@example.com"])
def test_a_stranger_sees_the_same_whether_or_not_it_has_one(client, ada, email):
    assert sign_up(client, "Grace", email, THEIRS).url == "/"
    assert f"{email} (not confirmed)" in client.get("/accounts/").text
    sign_in(elsewhere := Client(), email, THEIRS)
    assert name_of(client) == name_of(elsewhere) == "Grace"


def test_whoever_has_confirmed_it_keeps_it(client, ada, mailoutbox):
    for number in range(MOST_AT_AN_ADDRESS + 1):
        sign_up(Client(), f"Grace{number}", ada.email)
    link = link_in(mailoutbox[0].body)
    assert "This address is in use" in client.get(link).text
    client.post(link)

    mailoutbox.clear()
    client.post("/accounts/password/reset/", {"email": ada.email})
    assert [mail.body.splitlines()[0] for mail in mailoutbox] == ["Hello Ada,"]
    sign_in(client, ada.email)
    assert name_of(client) == "Ada"


def test_many_accounts_neither_flood_an_address_nor_crowd_out_its_first(client, mailoutbox):
    for number in range(MOST_AT_AN_ADDRESS + 2):
        sign_up(Client(), f"Grace{number}", "grace@example.com")
    mailoutbox.clear()
    client.post("/accounts/password/reset/", {"email": "grace@example.com"})
    assert len(mailoutbox) == MOST_AT_AN_ADDRESS
    assert mailoutbox[0].body.startswith("Hello Grace0,")
