from typing import Any

from channels.db import database_sync_to_async

from accounts import site
from accounts.sockets import SIGNED_OUT, SiteSocket

from .broadcast import broadcaster
from .models import Race
from .services import rooms


class RaceConsumer(SiteSocket):
    """Sends the race on connecting, whenever it changes, and when asked with `{"type": "ping"}`."""

    #: Channels then opens no channel for the socket. Its news comes from the broadcaster.
    channel_layer_alias = "none"
    race: Race | None = None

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
        # Having no channel, it hears of no ban. That matters only where a stranger may not watch.
        if site.last_known().is_private:
            if not self.caller or self.caller.is_guest:
                await self.close(SIGNED_OUT)
            await self.recheck_if_due()
        if not self.is_closed:
            await self.send(text_data=text)
