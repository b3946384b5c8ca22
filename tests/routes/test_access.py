"""Walks `table.py` as each kind of caller."""

import json
from collections import defaultdict

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.urls import get_resolver, resolve

from accounts.models import User
from accounts.removal import delete_player
from config.sockets import websocket_urlpatterns
from games.models import Game
from tests.support.leaks import cards_in, shows

from .areas.languages import UNWALKED
from .rows import CALLERS, answer_of, routes
from .table import ROWS, SOCKETS
from .world import first_message

#: No chance run of cards is this long.
TELLING = 12
ANY_THING = defaultdict(lambda: "00000000-0000-0000-0000-000000000000")


def test_the_table_has_every_route_and_every_method_of_the_api():
    listed = defaultdict(set)
    for row in ROWS:
        listed[resolve(row.path.format_map(ANY_THING).partition("?")[0]).route].add(
            row.method.lower()
        )
    found = routes(get_resolver().url_patterns)
    every = {route: view for route, view in found if not route.startswith(UNWALKED)}
    assert listed.keys() == every.keys()
    for route, view in every.items():
        if route.startswith("api/v1/"):
            methods = {name for name in view.cls.http_method_names if hasattr(view.cls, name)}
            assert listed[route] == methods - {"options"}, route


def test_the_table_has_every_socket():
    paths = [path.format_map(ANY_THING).removeprefix("/") for path in SOCKETS]
    met = {next(each for each in websocket_urlpatterns if each.resolve(path)) for path in paths}
    assert met == set(websocket_urlpatterns)


class Secrets:
    """What must be kept from one caller."""

    def __init__(self, world, caller):
        player = None if caller in {"visitor", "guest", "banned"} else world.players[caller].user

        self.games = [game for game in Game.objects.select_related("deal") if not game.is_public]
        accounts = User.objects.filter(is_guest=False)
        self.always = [game.deal.salt for game in self.games] + [each.password for each in accounts]
        #: Staff may see these in the admin.
        self.personal = [each.email for each in accounts if each != player] + [
            str(game.pk)
            for game in self.games
            if game.player != player and not (caller == "guest" and game.player.is_guest)
        ]

    def given_away(self, text, *, asked, in_admin=False):
        words = self.always + ([] if in_admin else self.personal)
        leaks = [word for word in words if word in text and word not in asked]
        if len(found := cards_in(text)) >= 2 * TELLING:
            for game in self.games:
                # The last of the stock and the first of the columns are all face down.
                ends = game.deal.cards[-TELLING:], game.deal.cards[:TELLING]
                leaks += [f"the cards of {game}" for end in ends if shows(found, end)]
                for name, pile in game.position.piles.items():
                    buried = [card for card in pile if not card.face_up]
                    if len(buried) >= TELLING and shows(found, buried):
                        leaks.append(f"the {name} of {game}")
        return leaks


@pytest.mark.parametrize(
    "caller", [pytest.param(each, marks=[pytest.mark.once] * (each != "owner")) for each in CALLERS]
)
def test_each_caller_sees_and_does_only_what_they_may(world, caller):
    if caller == "banned":
        world.ban_ada()
    secrets, faults = Secrets(world, caller), []
    for row in ROWS:
        outcome = world.ask(caller, row)
        if (answer := answer_of(outcome)) != row.answers[caller]:
            faults.append(f"{row}: {answer} {outcome.changed or ''}, not {row.answers[caller]}")
        asked = f"{row}".format_map(world.things)
        in_admin = caller == "staff" and row.path.startswith("/admin/")
        leaks = secrets.given_away(outcome.text, asked=asked, in_admin=in_admin)
        faults += [f"{row} gives away {leak}" for leak in leaks]

    for path, admitted in SOCKETS.items():
        message = first_message(world.socket(caller, path))
        if (message is not None) != (caller in admitted):
            faults.append(f"{path} sends {message}")
        faults += secrets.given_away(message or "", asked=path)
    assert not faults, "\n".join(faults)


@pytest.mark.once
def test_a_leak_would_be_noticed(world):
    secrets = Secrets(world, "other")
    for path in ("/accounts/data.json", "/api/v1/games/{playing}/"):
        owners = world.send("owner", "GET", path.format_map(world.things))
        assert secrets.given_away(owners.text, asked="")
    game = Game.objects.get(pk=world.things["playing"])
    assert secrets.given_away(game.deal.deck, asked="")
    assert secrets.given_away(game.stored_position, asked="")


@pytest.mark.once
def test_a_visitor_or_crawler_who_only_looks_leaves_no_rows(world):
    """Even at an address that is meant for a form."""
    for row in {row.path: row for row in ROWS}.values():
        for method in ("HEAD",) if row.method == "GET" else ("GET", "HEAD"):
            assert not world.ask("visitor", row, method).changed, f"{method} {row.path}"
    assert not [row for row in ROWS if row.method == "GET" and "*" in row.answers["visitor"]]


@pytest.mark.once
def test_nothing_is_changed_without_the_csrf_token(world):
    world.client.handler.enforce_csrf_checks = True
    for row in ROWS:
        caller = next((name for name, answer in row.answers.items() if "*" in answer), None)
        if caller:
            outcome = world.ask(caller, row)
            assert (outcome.response.status_code, outcome.changed) == (403, set()), row


@pytest.mark.once
@pytest.mark.parametrize("fate", ["banned", "signed out", "deleted"])
def test_a_socket_that_is_already_open_is_closed_to_a_player_who_has_gone(world, fate):
    ends = {
        "banned": world.ban_ada,
        "signed out": world.players["owner"].client.logout,
        "deleted": lambda: delete_player(player=world.ada),
    }

    @async_to_sync
    async def last_word():
        socket = world.socket("owner", "/ws/duels/{duel}/")
        await socket.connect(timeout=30)
        await sync_to_async(ends[fate])()
        await socket.send_json_to({"type": "say", "phrase": "hello"})
        try:
            while "text" in (heard := await socket.receive_output(timeout=30)):
                assert json.loads(heard["text"])["you"]["said"] is None
            return heard
        finally:
            await socket.disconnect(timeout=30)

    assert last_word()["code"] == 4403
