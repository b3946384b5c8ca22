"""What every WebSocket of the site does: check who is calling, and put up with no abuse."""

import json
import logging
import time
from collections import Counter, deque
from types import SimpleNamespace
from typing import Any, cast

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.contrib import auth
from django.utils import translation
from redis import RedisError

from accounts.guests import current_player
from accounts.models import User
from core.api.throttling import seconds_to_wait
from core.backends import DATABASE_TROUBLE
from core.languages import language_of

from . import site, tokens
from .sessions import SessionStore, sockets_of

logger = logging.getLogger(__name__)

OUTAGES = (RedisError, *DATABASE_TROUBLE)
#: Close codes, after the HTTP statuses that mean the same. Autobahn, under Daphne, refuses to
#: send the standard 1011 and 1013.
SERVER_FAULT, TRY_AGAIN_LATER = 4500, 4503
JUNK, SIGNED_OUT, TOO_LARGE, TOO_FAST = 4400, 4403, 4413, 4429
LONGEST_MESSAGE = 256
#: A socket is closed if it sends more than this many messages in this many seconds.
BURST, BURST_SECONDS = 10, 5
#: Word of a sign-out or a ban can be lost, so a busy socket also checks this often.
RECHECK_SECONDS = 30

#: How many of this process's sockets each player and each address holds.
_open_sockets: Counter[str] = Counter()


class SiteSocket(AsyncJsonWebsocketConsumer):
    """A socket that anybody may open, even a visitor, unless the site is private."""

    caller: User | None = None
    #: As much of a request as `current_player` and the rate limits ask for.
    request: Any
    #: The personal token that stands in for a session, if there is one.
    token: str | None = None
    is_closed = False
    close_code: int | bool | None = None
    _counted_as: tuple[str, ...] = ()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            translation.activate(language_of(scope))
            await super().__call__(scope, receive, send)
        except OUTAGES as error:
            await self.close_for_outage(error)
        finally:
            self.release()
            for holder in self._counted_as:
                _open_sockets[holder] -= 1
                if not _open_sockets[holder]:
                    del _open_sockets[holder]

    def release(self) -> None:
        """Let go of what the socket holds. One that fails never reaches `disconnect`."""

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first queue for the database's thread, to close old connections. Whatever
        # uses that thread does so anyway, and news should not wait behind other sockets' reads.
        await getattr(self, get_handler_name(message))(message)

    async def close_for_outage(self, error: Exception) -> None:
        """Close for an outage. The page will connect again, and so start from the truth."""
        if not self.is_closed:
            logger.warning("A socket was closed until Redis or the database is back: %s", error)
            await self.close(TRY_AGAIN_LATER)

    async def connect(self) -> None:
        self._arrivals: deque[float] = deque(maxlen=BURST)
        self._checked_at = time.monotonic()
        if self._is_from_this_site() and await self._identify() and self._count_connection():
            if self.caller and self.channel_layer:
                # To be closed at once by a sign-out, a ban, a new password or a revoked token.
                await self.subscribe(sockets_of(self.caller.pk))
                if self.caller.is_guest:
                    await self.subscribe(site.GUESTS_SOCKETS)
            await self.opened()
        else:
            await self.close()

    def admits(self, caller: User | None) -> bool:
        return True

    async def opened(self) -> None:
        """Accept the caller, or close. By default nobody is let in."""
        await self.close()

    async def handle_message(self, message: dict[str, Any]) -> bool:
        """Act on a message, and say whether it made sense."""
        return False

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        if self.is_closed:
            return
        now = time.monotonic()
        if len(self._arrivals) == BURST and now - self._arrivals[0] < BURST_SECONDS:
            return await self.close(TOO_FAST)
        self._arrivals.append(now)
        if len(text_data or bytes_data or "") > LONGEST_MESSAGE:
            return await self.close(TOO_LARGE)
        if self.caller and not await self._is_still_signed_in(self.caller):
            return await self.close(SIGNED_OUT)
        try:
            message = json.loads(text_data or "")
        except ValueError:
            message = None
        if not (isinstance(message, dict) and await self.handle_message(message)):
            await self.close(JUNK)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if not self.is_closed:
            self.is_closed, self.close_code = True, code
            await super().close(code, reason)

    async def send_json(self, content: Any, close: bool = False) -> None:
        if not self.is_closed:
            await super().send_json(content, close)

    async def subscribe(self, group: str) -> None:
        """Channels takes the socket out of its `groups` when it closes."""
        self.groups = [*self.groups, group]
        await self.channel_layer.group_add(group, self.channel_name)

    async def subscribe_again(self) -> None:
        """Redis forgets its groups if it restarts, and a socket need not notice that it has."""
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)

    async def standing_changed(self, event: dict[str, Any]) -> None:
        if self.caller and not await self._is_still_signed_in(self.caller):
            await self.close(SIGNED_OUT)

    async def recheck_if_due(self) -> None:
        if time.monotonic() > self._checked_at + RECHECK_SECONDS:
            self._checked_at = time.monotonic()
            await self.standing_changed({})

    @property
    def _headers(self) -> dict[bytes, str]:
        return {name: value.decode("latin-1") for name, value in self.scope["headers"]}

    def _is_from_this_site(self) -> bool:
        """A browser always names the page's origin, and no page can forge it. A script need not."""
        headers = self._headers
        origin = headers.get(b"origin")
        if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
            return True
        return origin in {f"{scheme}://{headers.get(b'host')}" for scheme in ("http", "https")}

    def _count_connection(self) -> bool:
        per_player, per_address = settings.OPEN_SOCKETS
        limits = {f"address {self._address}": per_address}
        if self.caller:
            limits[f"player {self.caller.pk}"] = per_player
        if settings.THROTTLE and any(_open_sockets[key] >= most for key, most in limits.items()):
            return False
        self._counted_as = tuple(limits)
        _open_sockets.update(self._counted_as)
        return True

    @property
    def _address(self) -> str | None:
        client = self.scope.get("client")
        return str(client[0]) if client else None

    @database_sync_to_async
    def _is_still_signed_in(self, player: User) -> bool:
        """A socket can outlast its session, and its player's password, account or good standing."""
        if self.token:
            return tokens.owner_of(self.token) == player
        request: Any = SimpleNamespace(session=SessionStore(self.request.session.session_key))
        request.user = auth.get_user(request)
        return current_player(request) == player

    @database_sync_to_async
    def _identify(self) -> bool:
        """Find out who is calling, and say whether they may."""
        scope: Any = self.scope
        request: Any = SimpleNamespace(
            user=scope["user"], session=scope["session"], META={"REMOTE_ADDR": self._address}
        )
        self.token = tokens.in_header(self._headers.get(b"authorization", ""))
        has_token = self.token is not None
        self.caller = current_player(request) if self.token is None else tokens.owner_of(self.token)
        request.user, self.request = self.caller, request
        if not self.caller and (has_token or site.current().is_private):
            return False
        return self.admits(self.caller) and not seconds_to_wait(self.request, "socket")


class PlayerSocket(SiteSocket):
    """A socket for members and guests."""

    def admits(self, caller: User | None) -> bool:
        return caller is not None

    @property
    def player(self) -> User:
        return cast(User, self.caller)
