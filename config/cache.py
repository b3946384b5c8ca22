"""A Redis cache that the site can do without for a while."""

import logging
import time
from collections.abc import Callable
from typing import Any, ClassVar

from django.core.cache.backends import locmem, redis
from redis import RedisError

logger = logging.getLogger(__name__)

#: After a failure Redis is left alone this long, so that requests do not each wait for it.
RETRY_SECONDS = 2


def _or_in_memory(name: str) -> Callable[..., Any]:
    def method(self: "RedisCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= RedisCache.retry_at:
            try:
                return getattr(redis.RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                RedisCache.retry_at = time.monotonic() + RETRY_SECONDS
                logger.warning("Redis is not answering, so the cache is in memory: %s", error)
        return getattr(self.stand_in, name)(*args, **kwargs)

    return method


class RedisCache(redis.RedisCache):
    """The cache holds only rate limits and presence, so each process can keep its own meanwhile."""

    retry_at: ClassVar[float] = 0
    stand_in = locmem.LocMemCache("stand-in", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
    _clients: ClassVar[dict[str, Any]] = {}

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        # Django makes a backend for each request or socket, and each would open its own connection.
        self._cache = self._clients.setdefault(server, self._cache)

    add = _or_in_memory("add")
    delete = _or_in_memory("delete")
    get = _or_in_memory("get")
    get_many = _or_in_memory("get_many")
    has_key = _or_in_memory("has_key")
    incr = _or_in_memory("incr")
    set = _or_in_memory("set")
    touch = _or_in_memory("touch")
