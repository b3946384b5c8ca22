from ipaddress import ip_network

import pytest
from asgiref.sync import async_to_sync

from hosting.proxies import trusting_proxies


@pytest.fixture
def seen(settings):
    """The caller and scheme that the site is told of, for a request with these headers."""
    settings.TRUSTED_PROXIES = [ip_network("192.0.2.0/24")]

    def request(peer, forwarded_for, protocol=b"https"):
        told = {}

        async def application(scope, receive, send):
            told.update(scope)

        headers = [(b"x-forwarded-for", forwarded_for.encode()), (b"x-forwarded-proto", protocol)]
        scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
        async_to_sync(trusting_proxies(application))(scope, None, None)
        return told["client"][0], told["scheme"]

    return request


def test_anyone_else_is_not_believed(seen):
    assert seen("203.0.113.9", "198.51.100.1") == ("203.0.113.9", "http")


@pytest.mark.parametrize(
    "hops", ["203.0.113.9", "198.51.100.1, 203.0.113.9", "junk,203.0.113.9, 192.0.2.7"]
)
def test_the_caller_is_the_last_hop_that_is_not_ours(seen, hops):
    assert seen("192.0.2.1", hops) == ("203.0.113.9", "https")


def test_what_is_no_address_is_ignored(seen):
    assert seen("192.0.2.1", "198.51.100.1, <b>") == ("192.0.2.1", "https")


@pytest.mark.parametrize(
    ("peer", "protocol", "scheme"),
    [("192.0.2.1", b"http", "http"), ("192.0.2.1", b"", "https"), ("203.0.113.9", b"", "https")],
)
def test_only_a_proxys_word_starts_a_redirect_so_none_can_loop(
    seen, settings, peer, protocol, scheme
):
    settings.SECURE_SSL_REDIRECT = True
    assert seen(peer, "198.51.100.1", protocol)[1] == scheme


def test_ipv6_callers_are_counted_by_their_prefix(seen):
    one, same, other = "2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"
    assert seen(one, "")[0] == seen("192.0.2.1", same)[0] != seen(other, "")[0]


def test_an_ipv4_address_in_ipv6_form_is_itself(seen):
    assert seen("::ffff:192.0.2.1", "::ffff:203.0.113.9")[0] == "203.0.113.9"
