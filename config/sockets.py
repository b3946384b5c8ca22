"""The addresses of the WebSockets."""

from typing import Any

from django.urls import path, re_path

from accounts.inbox.consumers import InboxConsumer
from accounts.sockets import PlayerSocket
from duels.consumers import RoomConsumer
from games.consumers import GameConsumer
from races.consumers import RaceConsumer

_CONSUMERS: dict[str, Any] = {
    "ws/games/<uuid:id>/": GameConsumer,
    "ws/duels/<slug:code>/": RoomConsumer,
    "ws/races/<slug:code>/": RaceConsumer,
    "ws/inbox/": InboxConsumer,
}
_refusing: Any = PlayerSocket.as_asgi()

websocket_urlpatterns: list[Any] = [
    *(path(route, consumer.as_asgi()) for route, consumer in _CONSUMERS.items()),
    re_path("", _refusing),
]
