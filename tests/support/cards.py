"""Making sign-in cards and using them, as their pages do."""

import re
from typing import NamedTuple
from unittest.mock import patch

from django.test import Client
from django.urls import reverse

from core.qr import qr_code
from enrolment import sheets
from enrolment.models import Card
from tests.accounts.people import submit


class Printed(NamedTuple):
    code: str
    link: str

    @property
    def key(self):
        return self.link.partition("#")[2]

    def typed_on(self, client=None, **more):
        client = client or Client()
        client.post("/card/", {"code": self.code, **more})
        return client


def printed_by(client, path, fields):
    """The cards on the page that answers a form, by name."""
    with patch.object(sheets, "qr_code", wraps=qr_code) as drawn:
        page = submit(client, path, fields).text
    found = re.findall(r"<h2><bdi>(.+?)</bdi>.+?<code[^>]*>(.+?)</code>", page, re.DOTALL)
    links = [call.args[0] for call in drawn.call_args_list]
    return {name: Printed(code, link) for (name, code), link in zip(found, links, strict=True)}


def enrol(organiser, club_id, *names):
    fields = {"names": "\n".join(names), "agreed": names}
    return printed_by(organiser.client, reverse("club-enrol", args=[club_id]), fields)


def card_of(name):
    return Card.objects.get(player__username=name).pk


def replace(organiser, club_id, *cards):
    return printed_by(organiser.client, reverse("club-cards", args=[club_id]), {"card": cards})
