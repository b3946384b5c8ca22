"""A site with no mail server, and links that must stay out of the log."""

import io
import logging

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from hosting.monitoring import logs

from .people import name_of, sign_up

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _public(settings):
    settings.EMAIL_BACKEND = "accounts.smtp.NoServerBackend"
    settings.PUBLIC_URL = "http://testserver"


def link_for(*arguments):
    call_command("account_link", *arguments, stdout=(printed := io.StringIO()))
    return printed.getvalue().strip()


def test_it_logs_no_link_and_says_whom_to_ask(client, ada, settings, capsys, caplog):
    settings.CONTACT_URL = "mailto:owner@example.org"
    page = client.get("/accounts/password/reset/").text
    assert 'Ask <a href="mailto:owner@example.org">' in page
    assert "Send the link" not in page
    reply = client.post("/accounts/password/reset/", {"email": ada.email}, follow=True)
    assert "owner@example.org" in reply.text
    assert "SPINNERET_MAIL_URL is not set" in caplog.text
    assert "/accounts/" not in caplog.text + "".join(capsys.readouterr())
    assert "into its log" not in client.get("/privacy/").text


def test_the_owner_makes_a_link_that_works_once(client, ada):
    link = link_for("ADA")
    client.post(client.get(link).url, dict.fromkeys(["password1", "password2"], "a tangled web"))
    assert name_of(client) == "Ada"
    assert "no longer works" in Client().get(link, follow=True).text
    with pytest.raises(CommandError, match="No account"):
        link_for("Grace")


def test_the_owner_makes_a_link_that_confirms_an_address(client):
    assert "We will email" not in sign_up(client, "Ada", follow=True).text
    client.post(link_for("Ada", "--confirm-email"))
    with pytest.raises(CommandError, match="no address that is waiting"):
        link_for("Ada", "--confirm-email")


def test_an_error_on_a_links_page_does_not_log_the_link(ada, settings):
    record = logging.makeLogRecord({"msg": "%s: %s", "args": ("Error", link_for("Ada"))})
    assert logs.hide_links in settings.LOGGING["handlers"]["console"]["filters"]
    logs.hide_links(record)
    assert record.getMessage() == "Error: http://testserver/accounts/password/reset/key/…/"
