"""Walks `table.py` with a token in place of a session, on a private site."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.layers import get_channel_layer

from accounts import tokens
from accounts.sessions import sockets_of

from .rows import answer_of
from .table import ROWS, SOCKETS
from .world import first_message

pytestmark = pytest.mark.once

API = [row for row in ROWS if row.path.startswith("/api/v1/")]
#: All that a token may change without making its account a bot.
NOT_PLAY = ("me/", "inbox/", "following/", "reports/", "clubs/")


@pytest.fixture
def token(world, settings):
    world.set_up(settings, PRIVATE=True)
    world.client.handler.enforce_csrf_checks = True
    token = tokens.create(player=world.ada)
    world.headers = {"authorization": f"Bearer {token}"}
    return token


def test_it_stands_in_for_the_session_and_only_play_makes_a_bot(world, token):
    for row in API:
        outcome = world.ask("visitor", row)
        assert answer_of(outcome).rstrip("*") == row.answers["owner"].rstrip("*"), row
        assert "django_session" not in outcome.changed, row
        is_play = row.method != "GET" and not row.path[len("/api/v1/") :].startswith(NOT_PLAY)
        if not row.path.endswith("me/"):
            assert ("accounts_user" in outcome.changed) == is_play, row
    assert answer_of(world.send("visitor", "GET", "/accounts/")) == "in"

    for path in sorted(SOCKETS, key=lambda path: path.startswith("/ws/games/")):
        is_open = bool(first_message(world.socket("visitor", path)))
        world.ada.refresh_from_db()
        assert (is_open, world.ada.is_bot) == ("owner" in SOCKETS[path], "/ws/games/" in path), path


@pytest.mark.parametrize("fate", ["revoked", "banned"])
def test_once_it_has_ended_nothing_takes_it_even_with_a_cookie(world, token, settings, fate):
    settings.PRIVATE = False

    def end():
        if fate == "banned":
            world.ban_ada()
        else:
            tokens.revoke(player=world.ada, key=tokens.held_by(world.ada).get().token_key)

    @async_to_sync
    async def last_word():
        socket = world.socket("visitor", "/ws/inbox/")
        await socket.connect(timeout=30)
        await socket.receive_from(timeout=30)
        await sync_to_async(end)()
        # As is sent on commit, which a test's transaction never reaches.
        await get_channel_layer().group_send(sockets_of(world.ada.pk), {"type": "standing.changed"})
        try:
            return await socket.receive_output(timeout=30)
        finally:
            await socket.disconnect(timeout=30)

    assert last_word()["code"] == 4403
    assert {answer_of(world.ask("other", row)) for row in API} == {"401"}
    assert not any(first_message(world.socket("other", path)) for path in SOCKETS)
