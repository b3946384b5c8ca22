"""A site with a little of everything on it, and requests that leave it as it was."""

import json
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, NamedTuple
from urllib.parse import urlencode

from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client

from core.api.throttling import counts_in
from leaderboards.models import Report
from tests.accounts.people import PASSWORD, make_account, sign_in
from tests.support.api import DEAL, RESIGN, Player, codes
from tests.support.decks import seeded
from tests.support.duels import friends
from tests.support.workbooks import text_of

from .areas import defined, gathered

_SESSIONS = Session._meta.db_table
_BODIES = {
    "me/": {"preferences": {"level": "spider-4"}},
    "actions/": {"seq": 1, "actions": [DEAL]},
    **dict(gathered("BODIES")),
}


class Outcome(NamedTuple):
    response: Any
    #: The headers and the body.
    text: str
    #: The tables whose rows are not as they were.
    changed: set[str]


def member(name, **more):
    player = Player()
    player.user = make_account(name, **more)
    sign_in(player.client, name)
    # Shows, and so uses up, the message that greets them.
    player.client.get("/accounts/")
    return player


class World:
    def __init__(self):
        ada, cleo, guest = member("Ada"), member("Cleo"), Player()
        make_account("Shy", profile_hidden=True)
        guest.play(guest.deal(), DEAL)
        self.ada, self.client = ada.user, Client()
        #: Sent with every request and socket.
        self.headers = {}
        self.players = {
            "guest": guest,
            "owner": ada,
            "banned": ada,
            "other": member("Bob"),
            "staff": member("Boss", is_staff=True, is_superuser=True),
        }

        lost = ada.play(ada.deal("spider-2"), DEAL, RESIGN)
        over = friends(ada, cleo)
        ada.post(f"duels/{over['code']}/resign/")
        duel = friends(cleo, ada)
        ada.send("PUT", "following/Cleo/")
        self.things = {
            "lost": lost["id"],
            "playing": ada.play(ada.deal("spider-4"), DEAL)["id"],
            "sealed": ada.play(ada.post("daily/spider-2/").body, DEAL, RESIGN)["id"],
            "race": duel["game"],
            "question": ada.post(f"games/{lost['id']}/review/").body["id"],
            "duel": duel["code"],
            "over": over["code"],
            "invitation": ada.post("duels/", {"mode": "friend"}).body["code"],
            "challenge": cleo.post("duels/", {"mode": "friend", "opponent": "Ada"}).body["code"],
            "ada": ada.user.pk,
            "group": Group.objects.get(name="Moderators").pk,
            "report": Report.objects.create(reporter=cleo.user, player=ada.user, name="Ada").pk,
            "board": "spider-2+daily+2030-01-01",
            "deck": "".join(codes(seeded("pyramid", 0))),
            "password": PASSWORD,
            "new_password": "password1=silk and patience",
        }
        self.cleo = cleo
        for things in defined("things"):
            self.things |= things(self)

    def set_up(self, settings, **chosen):
        """As if the server were started again, with these settings."""
        for name, value in chosen.items():
            setattr(settings, name, value)
        self.client = Client()

    def ban_ada(self):
        self.ada.is_active = False
        self.ada.save()

    def cookies_of(self, caller):
        return {} if caller == "visitor" else deepcopy(self.players[caller].client.cookies)

    def ask(self, caller, row, method=None):
        fields, path = row.fields(self.things), row.path.format_map(self.things)
        if path.startswith("/api/v1/"):
            body = next((body for end, body in _BODIES.items() if path.endswith(end)), fields)
            return self.send(caller, method or row.method, path, json.dumps(body), "json")
        return self.send(caller, method or row.method, path, urlencode(fields))

    def send(self, caller, method, path, body="", kind="x-www-form-urlencoded"):
        """Make one request, see what it changed, and take that back."""
        self.client.cookies.clear()
        self.client.cookies.update(self.cookies_of(caller))
        cache.clear()
        counts_in.cache_clear()
        with transaction.atomic():
            with _noting_writes() as written:
                response = self.client.generic(
                    method, path, body, f"application/{kind}", headers=self.headers
                )
                text = f"{response.headers} {text_of(response)}"
            after = _rows_of(written)
            transaction.set_rollback(True)
        before = _rows_of(written)
        return Outcome(response, text, {name for name in written if _differ(name, before, after)})

    def socket(self, caller, path, address="127.0.0.1"):
        from config.asgi import application

        cookies = "; ".join(f"{key}={each.value}" for key, each in self.cookies_of(caller).items())
        sent = {"cookie": cookies, **self.headers}
        headers = [(name.encode(), value.encode()) for name, value in sent.items()]
        socket = WebsocketCommunicator(application, path.format_map(self.things), headers)
        socket.scope["client"] = (address, 0)
        return socket


@contextmanager
def _noting_writes():
    tables = set()

    def note(execute, sql, *rest):
        if sql.lstrip().upper().startswith(("INSERT", "UPDATE", "DELETE", "WITH")):
            tables.add(sql.split('"')[1])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield tables


def _rows_of(tables):
    found = {}
    with connection.cursor() as cursor:
        for name in tables:
            cursor.execute(f'SELECT {"session_key" if name == _SESSIONS else "*"} FROM "{name}"')
            found[name] = set(map(repr, cursor.fetchall()))
    return found


def _differ(table, before, after):
    # The caller's own session may be renewed or ended. Only a new one is a change.
    if table == _SESSIONS:
        return bool(after[table] - before[table])
    return after[table] != before[table]


@async_to_sync
async def first_message(socket):
    is_accepted, _ = await socket.connect(timeout=30)
    message = "{}" if is_accepted else None
    # A game's socket only answers, as its route does.
    if is_accepted and not socket.scope["path"].startswith("/ws/games/"):
        message = await socket.receive_from(timeout=30)
    await socket.disconnect(timeout=30)
    return message
