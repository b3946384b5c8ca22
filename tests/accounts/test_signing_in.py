import re

import pytest
from django.test import Client

from accounts.models import User

from .people import PASSWORD, link_in, make_account, name_of, sign_in, sign_up, submit

pytestmark = pytest.mark.django_db
NEW_PASSWORD = {"password1": "a tangled web", "password2": "a tangled web"}


def change_email(client, email):
    asked = client.post("/accounts/email/", {"email": email, "action_add": ""})
    client.post(asked.url, {"password": PASSWORD})


def test_a_new_player_is_signed_in_before_confirming_their_email(client, mailoutbox):
    assert sign_up(client, "Ada").url == "/"
    assert name_of(client) == "Ada"
    assert "(not confirmed)" in client.get("/accounts/").text

    link = link_in(mailoutbox[0].body)
    assert "new@example.com" in client.get(link).text
    assert "(not confirmed)" not in client.post(link, follow=True).text


@pytest.mark.parametrize("login", ["Émile", "émile", " ÉMILE ", "Emile@Example.com"])
def test_signing_in_by_name_or_email_in_any_case(client, login):
    User.objects.create_user("Émile", "EMILE@example.com", PASSWORD)
    sign_in(client, login)
    assert name_of(client) == "Émile"


def test_a_wrong_password_is_refused(client, ada):
    assert "do not match" in sign_in(client, "Ada", "wrong").text
    assert name_of(client) == "Guest"


def test_a_guest_cannot_be_signed_in_to(client, player):
    player.deal()
    assert "do not match" in sign_in(client, User.objects.get().username, "!").text


def test_signing_in_leads_back_to_the_page_but_not_to_another_site(client, ada):
    assert "/accounts/login/?next=/how-to-play/" in client.get("/how-to-play/").text
    for asked, reached in [("/how-to-play/", "/how-to-play/"), ("//example.org/", "/")]:
        fields = {"login": "Ada", "password": PASSWORD, "next": asked}
        assert submit(Client(), "/accounts/login/", fields).url == reached


@pytest.mark.parametrize(
    "wrong",
    [
        {"password": "password"},
        {"password": "short"},
        {"email": "a\0@example.com"},
        {"email": "a" * 250 + "@example.com"},
    ],
)
def test_a_bad_sign_up_says_why_and_makes_nobody(client, ada, wrong):
    assert "field-error" in sign_up(client, "Grace", **wrong).text
    assert User.objects.count() == 1


def test_a_reset_link_works_once(client, ada, mailoutbox):
    client.post("/accounts/password/reset/", {"email": ada.email})
    link = link_in(mailoutbox[0].body)
    client.post(client.get(link).url, NEW_PASSWORD)
    assert name_of(client) == "Ada"
    assert sign_in(Client(), "Ada", NEW_PASSWORD["password1"]).status_code == 302
    assert "no longer works" in Client().get(link, follow=True).text


def test_a_reset_sends_nothing_to_a_stranger(client, mailoutbox):
    reply = client.post("/accounts/password/reset/", {"email": "who@example.com"}, follow=True)
    assert "If an account has that address" in reply.text
    assert not mailoutbox


def test_changing_the_password_signs_out_other_devices(client, ada, mailoutbox):
    phone = Client()
    sign_in(phone, "Ada")
    sign_in(client, "Ada")
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD})
    assert (name_of(client), name_of(phone)) == ("Ada", "Guest")
    assert "Your password was changed." in mailoutbox[-1].body


def test_an_email_changes_once_the_new_one_is_confirmed(client, ada, mailoutbox):
    sign_in(client, "Ada")
    change_email(client, "o'new@example.com")
    assert User.objects.get().email == "ada@example.com"
    client.post(link_in(mailoutbox[0].body))
    assert User.objects.get().email == "o'new@example.com"
    assert mailoutbox[-1].to == ["ada@example.com"]
    assert "to o'new@example.com" in mailoutbox[-1].body


def test_a_mistyped_email_can_be_put_right(client, mailoutbox):
    sign_up(client, "Ada", "typo@example.com")
    change_email(client, "ada@example.com")
    client.post(link_in(mailoutbox[-1].body))
    assert User.objects.get().email == "ada@example.com"


def test_changing_the_email_needs_the_password(client, ada, mailoutbox):
    client.force_login(ada)
    reply = client.post("/accounts/email/", {"email": "new@example.com", "action_add": ""})
    assert reply.url.startswith("/accounts/reauthenticate/")
    assert not mailoutbox


def test_a_banned_player_is_told_so(client):
    make_account("Mallory", is_active=False)
    assert "This account is banned" in sign_in(client, "Mallory", follow=True).text
    assert name_of(client) == "Guest"


@pytest.mark.parametrize("language", ["de", "es", "fr", "ru"])
def test_a_password_like_the_name_is_refused_in_the_players_language(client, language):
    headers = {"Accept-Language": language}
    reply = sign_up(client, "Wilhelmina", password="wilhelmina1", headers=headers)
    [error] = reply.context["form"].errors["password1"]
    assert not {"name", "password"} & set(re.findall(r"\w+", error))
