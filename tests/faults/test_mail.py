"""A sender of mail is killed while the mail server keeps it waiting."""

import socket

import pytest

from tests.support.duels import services
from tests.support.server import Server

pytestmark = [pytest.mark.long, pytest.mark.plain]

QUEUE_AND_SEND = """
from django.core.mail import EmailMessage
from accounts import outbox
outbox.queue(EmailMessage("Hello", to=["ada@example.org"]), player=None)
outbox.send_due()
"""


def test_the_next_worker_sends_the_next_email_at_once():
    with services() as (postgres, redis), socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        site = Server(
            DATABASE_URL=postgres.url,
            REDIS_URL=redis.url,
            SPINNERET_URL="http://localhost",
            SPINNERET_MAIL_URL=f"smtp://127.0.0.1:{silent.getsockname()[1]}",
        )
        with site:
            for _ in range(2):
                with site.spawn("shell", "-c", QUEUE_AND_SEND) as sender, silent.accept()[0]:
                    assert sender.poll() is None
                    sender.kill()
