"""The socket that takes a game's moves. It saves each the HTTP parser, middleware and session."""

import asyncio
import io
import json
import logging
from functools import partial
from typing import Any
from uuid import UUID

from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import translation
from rest_framework.exceptions import Throttled

from accounts import tokens
from accounts.sockets import OUTAGES, SERVER_FAULT, SIGNED_OUT, TOO_FAST, PlayerSocket
from core import move_lane
from core.api import errors
from core.api.parsing import ObjectParser
from core.api.throttling import seconds_to_wait
from core.languages import language_of

from .api import actions, requests
from .services import access, clock
from .snapshots import snapshot

logger = logging.getLogger(__name__)

Answer = dict[str, Any]

#: A socket is closed if more messages than this are waiting for their answers.
MOST_UNANSWERED = 200


class GameConsumer(PlayerSocket):
    """Answers the body of `POST games/{id}/actions/` with `{"status", "body"}`, in order.

    `{"clock": body}` is the same for `POST games/{id}/clock/`, and its answer is under `clock`.
    """

    _answering: asyncio.Task[None] | None = None

    def release(self) -> None:
        if self._answering:
            self._answering.cancel()
        # The two refer to one another, and would wait for a full garbage collection.
        self._answering = None

    async def opened(self) -> None:
        self._game_id: UUID = self.scope["url_route"]["kwargs"]["id"]
        self._language = language_of(self.scope)
        try:
            await database_sync_to_async(access.own_game)(player=self.player, game_id=self._game_id)
        except access.NoSuchGame:
            return await self.close()
        if self.token:
            await database_sync_to_async(tokens.note_play)(self.player)
        # Daphne's own queue has no limit, so it is emptied at once into one that has.
        self._unanswered: asyncio.Queue[bytes] = asyncio.Queue(MOST_UNANSWERED)
        self._answering = asyncio.create_task(self._answer_in_order())
        await self.accept()

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        if self.is_closed:
            return
        if self._unanswered.full():
            return await self.close(TOO_FAST)
        self._unanswered.put_nowait(bytes_data or (text_data or "").encode())

    async def disconnect(self, code: int) -> None:
        self.is_closed = True
        if self._answering:
            # A move that was sent as its tab closed is still played.
            played = asyncio.create_task(self._unanswered.join())
            await asyncio.wait([played, self._answering], return_when=asyncio.FIRST_COMPLETED)
            played.cancel()

    async def _answer_in_order(self) -> None:
        try:
            while True:
                content = await self._unanswered.get()
                await self.recheck_if_due()
                if self.close_code == SIGNED_OUT:
                    return
                answer = partial(self._answer, content)
                text = await move_lane.run_in_group(answer, refusal=partial(answer, refuse=True))
                if not self.is_closed:
                    await self.send(text_data=text)
                self._unanswered.task_done()
        except OUTAGES as error:
            await self.close_for_outage(error)
        except Exception:
            logger.exception("A message to game %s could not be answered.", self._game_id)
            await self.close(SERVER_FAULT)

    def _answer(self, content: bytes, *, refuse: bool = False) -> str:
        """On the move's thread."""
        translation.activate(self._language)
        is_clock = False
        try:
            # Counted first, as a request is, so that junk counts too.
            wait = seconds_to_wait(self.request, "play")
            if len(content) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                raise errors.too_large()
            message = ObjectParser().parse(io.BytesIO(content))
            is_clock = message.keys() == {"clock"}
            if wait:
                raise Throttled(wait)
            if refuse:
                raise errors.unavailable()
            body = self._report(message["clock"]) if is_clock else self._play(message)
            answer: Answer = {"status": 200, "body": body}
        except Exception as error:
            answer = _refusal(error)
        return json.dumps({"clock": answer} if is_clock else answer, separators=(",", ":"))

    def _play(self, message: Any) -> Answer:
        return actions.play_batch(self.request, self.player, self._game_id, message)

    def _report(self, message: Any) -> Answer:
        asked = requests.ClockEventSerializer().run_validation(message)
        return snapshot(clock.report(player=self.player, game_id=self._game_id, **asked))


def _refusal(error: Exception) -> Answer:
    problem = errors.as_problem(error)
    if problem is None:
        raise error
    answer = {"status": problem.status, "body": problem.body()}
    wait = getattr(error, "wait", None)
    return answer | ({"retry_after": wait} if wait else {})
