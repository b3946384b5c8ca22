import pytest
import time_machine
from django.test import Client

from .people import make_account, name_of, sign_in, sign_up

pytestmark = pytest.mark.django_db


def test_a_classroom_signs_up_and_in_from_one_address():
    for number in range(35):
        name = f"pupil{number}"
        assert sign_up(Client(), name, f"{name}@example.com").status_code == 302
        assert sign_in(Client(), name).status_code == 302


def test_guessing_is_stopped_however_the_request_is_dressed(client, ada):
    make_account("Grace")
    for number in range(10):
        spelling = ["Ada", "ADA", "Àda"][number % 3]
        reply = sign_in(client, spelling, "wrong", headers={"Host": f"testserver:{number + 1}"})
        assert reply.status_code == 200

    refusal = sign_in(client, "Ada")
    assert refusal.status_code == 429
    assert "That was a lot of tries" in refusal.text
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
