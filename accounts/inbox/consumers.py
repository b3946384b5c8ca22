from typing import Any

from channels.db import database_sync_to_async

from ..sockets import PlayerSocket
from . import api, kinds, notices

MOST_NOTICES = 20


class InboxConsumer(PlayerSocket):
    """Sends a player's inbox on connecting, whenever it changes, and when pinged."""

    async def opened(self) -> None:
        await self.subscribe(notices.group_of(self.player.pk))
        await self.accept()
        await self.inbox_changed({})

    async def handle_message(self, message: dict[str, Any]) -> bool:
        if is_ping := message.get("type") == "ping":
            await self.subscribe_again()
            await self.inbox_changed({})
        return is_ping

    async def inbox_changed(self, event: dict[str, Any]) -> None:
        await self.send_json(await self._read())

    @database_sync_to_async
    def _read(self) -> dict[str, Any]:
        return kinds.live_fields_for(self.player) | api.describe(self.player, MOST_NOTICES)
