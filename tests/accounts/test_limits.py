from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse

from tests.support.forms import submit

from .people import PASSWORD, make_account, name_of, sign_in, sign_up

pytestmark = pytest.mark.django_db


def test_a_hall_signs_up_and_in_from_one_address_with_mistakes():
    for number in range(100):
        name, client = f"pupil{number}", Client()
        tries = ["short", "password", PASSWORD] if number < 30 else [PASSWORD]
        replies = [sign_up(client, name, f"{name}@example.com", each) for each in tries]
        assert [reply.status_code for reply in replies] == [200, 200, 302][-len(tries) :]
        assert sign_in(Client(), name).status_code == 302


@pytest.mark.parametrize(
    ("action", "path", "fields"),
    [
        ("signup", "signup/", {"username": "Grace", "email": "grace@example.com"}),
        ("login", "login/", {"login": "Grace", "next": "/daily/"}),
        ("login_failed", "login/", {"login": "Grace"}),
        ("reset_password", "password/reset/", {"email": "grace@example.com"}),
        ("manage_email", "email/", {"email": "grace@example.com"}),
        ("change_password", "password/change/", {}),
        ("reauthenticate", "reauthenticate/", {}),
        ("login_failed", "delete/", {}),
        ("reset_password_from_key", "password/reset/key/1-a/", {}),
    ],
)
def test_a_refusal_keeps_the_form_and_says_when(client, ada, settings, action, path, fields):
    if path not in {"signup/", "login/"}:
        client.force_login(ada)
    settings.ACCOUNT_RATE_LIMITS = {action: "0/7m/ip"}
    reply = client.post(f"/accounts/{path}", fields | {"password": PASSWORD, "password1": PASSWORD})
    assert (reply.status_code, reply["Retry-After"]) == (429, "420")
    assert "Try again in 7 minutes." in reply.text
    assert [value for value in fields.values() if f'value="{value}"' not in reply.text] == []
    assert PASSWORD not in reply.text


def test_only_accounts_that_are_made_count_as_new_ones_and_the_wait_is_enough(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"new_account": "1/h/ip"}
    assert sign_up(Client(), "Ada", password="short").status_code == 200
    assert sign_up(Client(), "Ada").status_code == 302
    refusal = sign_up(client, "Grace")
    assert (refusal.status_code, 'value="Grace"' in refusal.text) == (429, True)
    with time_machine.travel(timedelta(seconds=int(refusal["Retry-After"]))):
        assert sign_up(client, "Grace").status_code == 302


def test_guessing_is_stopped_however_the_request_is_dressed(client, ada):
    make_account("Grace")
    for number in range(10):
        spelling = ["Ada", "ADA", "Àda"][number % 3]
        reply = sign_in(client, spelling, "wrong", headers={"Host": f"testserver:{number + 1}"})
        assert reply.status_code == 200

    refusal = sign_in(client, "Ada")
    assert refusal.status_code == 429
    assert "Try again in 5 minutes." in refusal.text
    assert sign_in(Client(), "Grace").status_code == 302

    with time_machine.travel(ada.date_joined.timestamp() + 6 * 60):
        sign_in(client, "Ada")
        assert name_of(client) == "Ada"


def test_sign_ups_are_limited_by_the_real_address(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "2/m/ip"}
    replies = [sign_up(client, "", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]


def test_the_admin_has_no_sign_in_of_its_own(client):
    make_account("Boss", is_staff=True)
    reply = client.post("/admin/login/", {"username": "Boss", "password": "eight legs good"})
    assert reply.url.startswith("/accounts/login/")
    assert name_of(client) == "Guest"


@pytest.mark.parametrize("kind", ["new-game", "read"])
def test_any_other_refused_form_can_be_sent_again_as_it_was_typed(player, settings, kind):
    settings.THROTTLE, settings.RATE_LIMITS = True, settings.RATE_LIMITS | {kind: (0, 0)}
    reply = submit(player, reverse("own-deal"), deck='AS 2S\n"<3S>"')
    assert reply.status_code == 429
    assert 'name="deck" value="AS 2S\n&quot;&lt;3S&gt;&quot;"' in reply.text
    token = player.client.cookies["csrftoken"].value
    assert f'name="csrfmiddlewaretoken" value="{token}"' in reply.text
