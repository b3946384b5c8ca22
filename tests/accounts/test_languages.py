"""Which language a page, a reply and an email are in."""

import re
from xml.etree import ElementTree

import pytest
from django.core import mail
from django.test import Client
from django.utils.translation import get_language

from accounts.models import User

from .people import PASSWORD, make_account, sign_up

pytestmark = pytest.mark.django_db


def browser(accepts):
    return Client(headers={"Accept-Language": accepts})


def language_of(client, path="/privacy/"):
    page = client.get(path)
    assert re.search(r'<html lang="([\w-]+)"', page.text)[1] == page["Content-Language"]
    return page["Content-Language"]


def choose(client, language):
    return client.patch("/api/v1/me/", {"language": language}, content_type="application/json")


def sign_in(client, name):
    reply = client.post("/accounts/login/", {"login": name, "password": PASSWORD})
    assert reply.status_code == 302


@pytest.mark.parametrize(
    ("accepts", "language"),
    [("de-AT,de;q=0.9", "de"), ("pl,ru;q=0.5", "ru"), ("es-419", "es"), ("en-US,fr", "en-gb")],
)
def test_a_visitor_gets_the_browsers_language_and_no_cookie(accepts, language):
    client = browser(accepts)
    assert language_of(client) == language
    assert "django_language" not in client.cookies


def test_a_choice_follows_a_guest_into_an_account_and_onto_another_device():
    make_account("Ada")
    laptop, phone = browser("de"), browser("es")
    assert choose(laptop, "ru").json()["language"] == "ru"
    assert language_of(laptop) == "ru"
    sign_in(laptop, "Ada")
    sign_in(phone, "Ada")
    assert language_of(phone) == "ru"
    # These never ask who is calling.
    assert phone.get("/offline/")["Content-Language"] == "ru"
    assert phone.get("/manifest.webmanifest").json()["lang"] == "ru"

    choose(laptop, "auto")
    assert (language_of(laptop), language_of(phone)) == ("de", "es")


def test_the_accounts_choice_outranks_a_guests():
    User.objects.filter(pk=make_account("Ada").pk).update(language="fr")
    choose(client := browser("de"), "ru")
    sign_in(client, "Ada")
    assert language_of(client) == "fr"


def test_an_unknown_language_is_refused_and_a_bad_cookie_ignored():
    client = browser("fr")
    assert choose(client, "xx").status_code == 400
    client.cookies["django_language"] = "../xx"
    assert language_of(client) == "fr"


def test_an_address_sets_a_visitors_language_but_not_that_of_one_who_has_chosen():
    client = browser("fr")
    assert [language_of(client, path) for path in ("/de/games/", "/history/", "/en/")] == [
        "de",
        "de",
        "en-gb",
    ]
    choose(client, "es")
    assert [language_of(client, path) for path in ("/de/games/", "/history/")] == ["de", "es"]


def test_the_api_follows_accept_language_alone():
    choose(client := browser("fr"), "ru")
    assert language_of(client) == "ru"
    assert client.get("/api/v1/me/")["Content-Language"] == "fr"


def test_the_page_and_the_sitemap_name_the_same_address_for_each_language(client):
    wanted = {
        code: f"http://testserver/{code}/rules/pyramid/" for code in ("en", "de", "es", "fr", "ru")
    } | {"x-default": "http://testserver/rules/pyramid/"}
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    listed = {url.findtext("{*}loc"): url.findall("{*}link") for url in sitemap}
    for address in wanted.values():
        page = client.get(address).text
        assert dict(re.findall(r'hreflang="(.*?)" href="(.*?)"', page)) == wanted
        assert f'<link rel="canonical" href="{address}">' in page
        assert {link.get("hreflang"): link.get("href") for link in listed[address]} == wanted
    assert "hreflang" not in client.get("/history/").text


def test_an_email_is_in_its_readers_language_whoever_asks_for_it(monkeypatch):
    monkeypatch.setattr(
        "allauth.account.adapter.render_to_string", lambda *args, **kwargs: get_language()
    )

    def reset():
        browser("es").post("/accounts/password/reset/", {"email": User.objects.get().email})
        return mail.outbox[-1].subject

    sign_up(client := browser("de"), "Ada")
    assert (mail.outbox[-1].subject, reset()) == ("de", "de")
    client.get("/privacy/", headers={"Accept-Language": "fr"})
    assert reset() == "fr"
    choose(client, "ru")
    assert reset() == "ru"
