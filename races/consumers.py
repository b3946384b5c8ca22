from typing import Any

from channels.db import database_sync_to_async

from accounts import site
from accounts.sockets import SIGNED_OUT, SiteSocket

from .broadcast import broadcaster
from .models import Race
from .services import rooms


class RaceConsumer(SiteSocket):
    """Sends the race on connecting, whenever it changes, and when asked with `{"type": "ping"}`."""

    race: Race | None = None

    def __init__(self) -> None:
        super().__init__()
        # Its news comes from the broadcaster. It needs a channel only to hear of a ban or a
        # sign-out, and those matter only where a stranger may not watch.
        if not site.last_known().is_private:
            self.channel_layer_alias = "none"  # type: ignore[misc]

    def release(self) -> None:
        if self.race:
            broadcaster.forget(self.race, self)

    async def opened(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        try:
            self.race = await database_sync_to_async(rooms.find)(code)
        except rooms.NoSuchRace:
            return await self.close()
        await self.accept()
        broadcaster.ask(self.race, self)

    async def handle_message(self, message: dict[str, Any]) -> bool:
        is_ping = message.get("type") == "ping"
        if is_ping and self.race:
            broadcaster.ask(self.race, self)
        return is_ping

    async def disconnect(self, code: int) -> None:
        self.is_closed = True

    async def send_text(self, text: str) -> None:
        # The site may have become private since the socket opened.
        if site.last_known().is_private:
            if not self.caller or self.caller.is_guest:
                await self.close(SIGNED_OUT)
            await self.recheck_if_due()
        if not self.is_closed:
            await self.send(text_data=text)
