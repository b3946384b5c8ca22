"""Sending to WebSocket groups from any thread or process."""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

logger = logging.getLogger(__name__)

_loop: asyncio.AbstractEventLoop | None = None


def remembering_the_loop(application: Any) -> Callable[..., Any]:
    """Wrap the ASGI application, so that `send` can find the server's event loop."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        global _loop
        _loop = asyncio.get_running_loop()
        await application(scope, receive, send)

    return wrapped


def stamp(moment: datetime | None) -> str | None:
    """A time as live news gives it."""
    return moment.isoformat(timespec="milliseconds") if moment else None


def send(group: str, message: dict[str, Any]) -> None:
    """A message may be lost, and that is no error: every socket can ask for the truth again."""
    if _loop and _loop.is_running():
        # The in-memory layer belongs to the server's loop, and Redis's connections last on it.
        asyncio.run_coroutine_threadsafe(_send(group, message), _loop)
    elif settings.REDIS_URL:
        async_to_sync(_send)(group, message)


async def _send(group: str, message: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    try:
        await layer.group_send(group, message)
    except Exception as error:
        logger.warning("A live update was not sent: %r", error)
