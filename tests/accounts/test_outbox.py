"""Mail goes from a job, to a real SMTP server on this machine."""

import json
import re
from datetime import timedelta
from email import message_from_string
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest
import time_machine
from django.core.mail import EmailMessage
from django.test import Client

from accounts import outbox, smtp, tasks
from accounts.models import OutgoingMail

from .people import PASSWORD, name_of, sign_in, sign_up

pytestmark = pytest.mark.django_db


class Conversation(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            self.server.heard.append(line.decode().strip())
            if line.lower().startswith(b"data"):
                self.wfile.write(b"354 go on\r\n")
                self.server.letters.append(b"".join(iter(self.rfile.readline, b".\r\n")).decode())
            is_judged = line.lower().startswith(self.server.step)
            self.wfile.write(f"{self.server.answer if is_judged else 250} so\r\n".encode())


@pytest.fixture
def post_office(settings):
    with ThreadingTCPServer(("127.0.0.1", 0), Conversation) as office:
        office.heard, office.letters, office.answer = [], [], 250
        office.step, office.daemon_threads = b"rcpt", True
        settings.EMAIL_HOST, settings.EMAIL_PORT = office.server_address
        settings.EMAIL_BACKEND, settings.MAIL_OUTBOX = "accounts.smtp.EmailBackend", True
        settings.PUBLIC_URL = "https://cards.example.com"
        Thread(target=office.serve_forever, args=[0.01]).start()
        yield office
        office.shutdown()


def ask_for_a_reset(email):
    return Client().post("/accounts/password/reset/", {"email": email}, follow=True).text


def test_the_job_sends_it_as_the_public_host_and_keeps_no_link(post_office, ada):
    ask_for_a_reset(ada.email)
    assert not post_office.heard
    tasks.send_mail()
    [letter] = post_office.letters
    assert post_office.heard[0] == "ehlo cards.example.com"
    assert re.search(r"Message-ID:\s+<\S+@cards.example.com>", letter)
    assert "https://cards.example.com/accounts/password/reset/key/" in letter
    assert not OutgoingMail.objects.exists()


def test_a_failure_does_not_stop_a_sign_up_and_is_tried_again(post_office, client):
    post_office.answer = 451
    assert "We have sent" not in sign_up(client, "Ada", follow=True).text
    assert name_of(client) == "Ada"
    with time_machine.travel(timedelta(seconds=1), tick=False) as clock:
        tasks.send_mail()
        assert "not yet been able to send" in client.get("/accounts/").text
        post_office.answer = 250
        tasks.send_mail()
        assert not post_office.letters
        clock.shift(6)
        tasks.send_mail()
    assert len(post_office.letters) == 1
    assert "not yet been able to send" not in client.get("/accounts/").text


@pytest.mark.parametrize(
    ("step", "answer", "days"),
    [(b"rcpt", "550 5.1.1", 0), (b"data", "554 5.6.0", 0), (b"rcpt", 451, 1)],
)
def test_a_bad_address_or_message_or_a_day_of_failure_ends_it(
    post_office, ada, caplog, step, answer, days
):
    post_office.step, post_office.answer = step, answer
    ask_for_a_reset(ada.email)
    with time_machine.travel(timedelta(days=days, seconds=1)):
        tasks.send_mail()
    assert "given up" in caplog.text
    assert not OutgoingMail.objects.exists()


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        (b"rcpt", "554 5.7.1 Relay access denied"),
        (b"rcpt", "550 relay not permitted"),
        (b"rcpt", "553 5.1.8 Sender address rejected"),
        (b"mail", "530 5.7.0 Authentication required"),
        (b"data", "554 5.7.1 Sender not verified"),
    ],
)
def test_mail_outlasts_a_relay_that_is_set_up_wrongly(post_office, ada, step, answer):
    post_office.step, post_office.answer = step, answer
    ask_for_a_reset(ada.email)
    tasks.send_mail()
    assert OutgoingMail.objects.get().failures == 1


def test_a_password_that_smtp_cannot_carry_is_no_fault_of_the_address(
    post_office, ada, settings, caplog
):
    post_office.step, post_office.answer = b"ehlo", "250-hello\r\n250 AUTH PLAIN"
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "site", "sésame"
    ask_for_a_reset(ada.email)
    tasks.send_mail()
    assert OutgoingMail.objects.get().failures == 1
    assert "SPINNERET_MAIL_URL" in caplog.text
    assert "sésame" not in caplog.text


def test_every_try_has_the_same_id_and_date_and_no_other_email_does(post_office, ada):
    post_office.step, post_office.answer = b"data", 451
    ask_for_a_reset(ada.email)
    tasks.send_mail()
    post_office.answer = 250
    with time_machine.travel(timedelta(seconds=10)):
        ask_for_a_reset(ada.email)
        tasks.send_mail()
    first, again, other = map(message_from_string, post_office.letters)
    assert (first["Message-ID"], first["Date"]) == (again["Message-ID"], again["Date"])
    assert first["Message-ID"] != other["Message-ID"]


def test_a_reset_goes_ahead_of_a_mailing_that_is_under_way(post_office, ada, monkeypatch):
    members = [f"member{n}@example.com" for n in range(4)]
    stop = {"List-Unsubscribe": "<https://cards.example.com/stop>"}
    outbox.queue(EmailMessage("This week", to=members, headers=stop), player=None)
    send = EmailMessage.send

    def send_while_ada_asks(message):
        monkeypatch.setattr(EmailMessage, "send", send)
        send(message)
        ask_for_a_reset(ada.email)

    monkeypatch.setattr(EmailMessage, "send", send_while_ada_asks)
    tasks.send_mail()
    readers = [message_from_string(letter)["To"] for letter in post_office.letters]
    assert readers == [members[0], ada.email, *members[1:]]


def test_the_page_neither_promises_nor_tells_who_has_an_account(post_office, ada):
    post_office.answer = 451
    for_nobody = ask_for_a_reset("nobody@example.com")
    ask_for_a_reset(ada.email)
    tasks.send_mail()
    assert ask_for_a_reset(ada.email) == for_nobody
    assert "on its way" not in for_nobody


def test_unsent_mail_is_exported_without_links_and_deleted_with_its_player(
    post_office, client, ada
):
    ask_for_a_reset(ada.email)
    sign_in(client, "Ada")
    new = dict.fromkeys(["password1", "password2"], "a tangled web")
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    data = client.get("/accounts/data.json").getvalue().decode()
    assert len(json.loads(data)["account"]["unsent_mail"]) == 2
    assert "reset/key" not in data
    client.post("/accounts/delete/", {"password": "a tangled web"})
    assert not OutgoingMail.objects.exists()


@pytest.mark.parametrize(
    ("url", "name"),
    [("http://192.0.2.1:8000", "[192.0.2.1]"), ("http://[2001:db8::1]", "[IPv6:2001:db8::1]")],
)
def test_a_site_without_a_name_greets_by_its_address(settings, url, name):
    settings.PUBLIC_URL = url
    assert smtp.own_name() == name
