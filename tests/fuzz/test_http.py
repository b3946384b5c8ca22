"""Odd requests that only a real server meets, since Django's test client would tidy them."""

import socket

import pytest

TARGETS = [b"/players/%ff%00/", b"/\xff\xfe/", b"/games/?q=\xff", b"/static/%00", b"//[", b"*"]
HEADERS = [
    b"Host: [",
    b"Host: \xff",
    b"Cookie: sessionid=\xff\xb2\xb2\xb2\xb2\xb2\xb2\xb2\xb2; csrftoken=\xff; messages=%00",
    b'Cookie: sessionid="abcdefgh\\000"',
    b"Origin: http://[",
    b"Accept: \xff;q=x",
    b"Accept-Encoding: \xff",
    b"If-Modified-Since: 99 Foo 99999",
    b"X-\xff: 1",
    b"Content-Type: application/json; charset=rot13",
    b"Content-Type: application/x-www-form-urlencoded; charset=utf-16",
    b"Content-Type: multipart/form-data",
    b"Content-Type: multipart/form-data; boundary=x",
    b"Content-Type: text/plain; charset*=nothing''%41",
]
ROUTES = [
    b"GET /history/?page=%41",
    b"POST /own-deal/",
    b"POST /api/v1/games/",
    b"POST /api/v1/games/00000000-0000-0000-0000-000000000000/actions/",
]
TOKEN = b"a" * 32


def status_of(site, start, header=b"X: y"):
    usual = {b"Host": b"localhost", b"Cookie": b"csrftoken=" + TOKEN, b"X-CSRFToken": TOKEN}
    headers = usual | {b"Content-Length": b"2"} | dict([header.split(b": ")])
    lines = [start + b" HTTP/1.1", *map(b": ".join, headers.items()), b"", b"{}"]
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(b"\r\n".join(lines))
        with connection.makefile("rb") as reply:
            return int(reply.readline().split()[1])


def test_an_odd_address_is_no_500(site):
    statuses = {target: status_of(site, b"GET " + target) for target in TARGETS}
    assert max(statuses.values()) < 500, statuses


@pytest.mark.parametrize("start", ROUTES)
def test_an_odd_header_is_no_500(site, start):
    statuses = {header: status_of(site, start, header) for header in HEADERS}
    assert not [header for header, status in statuses.items() if status >= 500]
