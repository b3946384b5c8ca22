"""A Redis cache that the site can do without for a while."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Lock, Thread
from typing import Any

from django.core.cache.backends import locmem, redis
from redis import ConnectionPool, RedisError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1

#: Held from a failure until Redis answers again.
_redis_down = Lock()


def using_local_fallback() -> bool:
    """Whether the cache is for now this process's own, and knows nothing of the others."""
    return _redis_down.locked()


def _or_in_memory(name: str) -> Callable[..., Any]:
    def method(self: "RedisCache", *args: Any, **kwargs: Any) -> Any:
        if not using_local_fallback():
            try:
                return getattr(redis.RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                if _redis_down.acquire(blocking=False):
                    logger.warning("Redis is not answering, so the cache is in memory: %s", error)
                    Thread(target=self.poll_until_back, name="redis-watch", daemon=True).start()
        return getattr(self.local_fallback, name)(*args, **kwargs)

    return method


class SharedPool(ConnectionPool):
    """Django makes a cache backend for each request or socket, and each would have its own pool."""

    @classmethod
    @cache
    def from_url(cls, url: str, **options: Any) -> Any:
        return super().from_url(url, **options)


class RedisCache(redis.RedisCache):
    """It holds only what can be lost, such as rate limits, so a process can keep its own."""

    local_fallback = locmem.LocMemCache("fallback", {"OPTIONS": {"MAX_ENTRIES": 50_000}})

    def poll_until_back(self) -> None:
        """This runs on a thread of its own, so that no request waits on a Redis that hangs."""
        while True:
            time.sleep(RETRY_SECONDS)
            with suppress(RedisError):
                # A write, since a Redis that is full or read-only still answers a ping.
                super().set("is-back", True, RETRY_SECONDS)
                break
        logger.warning("Redis is answering again.")
        _redis_down.release()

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
