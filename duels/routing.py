from typing import Any

from django.urls import path, re_path

from accounts.sockets import PlayerSocket
from races import routing as races

from .consumers import InboxConsumer, RoomConsumer

_room, _inbox, _nothing = (each.as_asgi() for each in (RoomConsumer, InboxConsumer, PlayerSocket))

websocket_urlpatterns: list[Any] = [
    path("ws/duels/<slug:code>/", _room),  # type: ignore[arg-type]
    path("ws/inbox/", _inbox),  # type: ignore[arg-type]
    *races.websocket_urlpatterns,
    re_path("", _nothing),  # type: ignore[arg-type]
]
