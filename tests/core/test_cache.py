from core.cache import RedisCache


def test_every_backend_of_a_process_shares_one_pool():
    params = {"OPTIONS": {"pool_class": "core.cache.SharedPool", "socket_timeout": 0.5}}
    # Making a client opens no connection.
    first, second = (RedisCache("redis://localhost", params)._cache.get_client() for _ in range(2))
    assert first.connection_pool is second.connection_pool
