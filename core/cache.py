"""A Redis cache that the site can do without for a while."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, ClassVar

from django.core.cache.backends import locmem, redis
from redis import RedisError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1

#: Held from a failure until Redis answers again.
_away = Lock()


def using_local_fallback() -> bool:
    """Whether the cache is for now this process's own, and knows nothing of the others."""
    return _away.locked()


def _or_in_memory(name: str) -> Callable[..., Any]:
    def method(self: "RedisCache", *args: Any, **kwargs: Any) -> Any:
        if not using_local_fallback():
            try:
                return getattr(redis.RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                if _away.acquire(blocking=False):
                    logger.warning("Redis is not answering, so the cache is in memory: %s", error)
                    Thread(target=self.await_return, name="redis-watch", daemon=True).start()
        return getattr(self.local_fallback, name)(*args, **kwargs)

    return method


class _Client(redis.RedisCacheClient):
    """Django builds a new redis-py client for each command, which takes longer than running it."""

    _client_in_use: Any = None

    def get_client(self, key: Any = None, *, write: bool = False) -> Any:
        self._client_in_use = self._client_in_use or super().get_client(write=True)
        return self._client_in_use


class RedisCache(redis.RedisCache):
    """It holds only rate limits, presence and job times, so a process can keep its own."""

    local_fallback = locmem.LocMemCache("stand-in", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
    _clients: ClassVar[dict[str, Any]] = {}

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        # Django makes a backend for each request or socket, and each would open its own connection.
        if server not in self._clients:
            self._clients[server] = _Client([server], **params["OPTIONS"])
        self._cache = self._clients[server]

    def await_return(self) -> None:
        """A thread does the asking, so that no request waits on a Redis that hangs."""
        while True:
            time.sleep(RETRY_SECONDS)
            with suppress(RedisError):
                # A write, since a Redis that is full or read-only still answers a ping.
                super().set("is-back", True, RETRY_SECONDS)
                break
        logger.warning("Redis is answering again.")
        _away.release()

    add = _or_in_memory("add")
    delete = _or_in_memory("delete")
    delete_many = _or_in_memory("delete_many")
    get = _or_in_memory("get")
    get_many = _or_in_memory("get_many")
    has_key = _or_in_memory("has_key")
    incr = _or_in_memory("incr")
    set = _or_in_memory("set")
    set_many = _or_in_memory("set_many")
    touch = _or_in_memory("touch")
