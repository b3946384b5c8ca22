"""On a private site, only members may watch a race."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from accounts import moderation
from config.asgi import application
from tests.accounts.people import submit
from tests.support.races import host

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize("fate", ["banned", "signed out"])
def test_a_socket_closes_at_once_though_the_race_has_no_news(ada, bob, settings, fate):
    settings.PRIVATE = True
    path = f"/ws/races/{host(ada)['code']}/"
    cookie = f"sessionid={bob.client.cookies['sessionid'].value}".encode()

    def end():
        if fate == "banned":
            moderation.set_standing(bob.user, active=False)
        else:
            submit(bob.client, "/accounts/logout/", {})

    @async_to_sync
    async def last_word():
        socket = WebsocketCommunicator(application, path, [(b"cookie", cookie)])
        await socket.connect(timeout=30)
        await socket.receive_from(timeout=30)
        await sync_to_async(end)()
        try:
            return await socket.receive_output(timeout=20)
        finally:
            await socket.disconnect(timeout=30)

    assert last_word()["code"] == 4403
