from typing import Any

from django.urls import path

from .consumers import RaceConsumer

websocket_urlpatterns: list[Any] = [
    path("ws/races/<slug:code>/", RaceConsumer.as_asgi()),  # type: ignore[arg-type]
]
