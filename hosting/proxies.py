"""Who is calling, and over what, when the site stands behind a proxy."""

from collections.abc import Callable
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def trusting_proxies(application: Any) -> Callable[..., Any]:
    """Believe `X-Forwarded-For` and `X-Forwarded-Proto`, but only from `TRUSTED_PROXIES`."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        if settings.SECURE_SSL_REDIRECT:
            # A site at an https address has a proxy that ends TLS. Were its requests taken for
            # plain ones just because it does not say, each would be redirected to itself for ever.
            scope = scope | _scheme(scope, "https")
        if scope.get("client"):
            scope = scope | {"peer": scope["client"][0]}
            if is_proxy(scope["peer"]):
                scope |= _forwarded(scope)
            scope = scope | {"client": (_subscriber(scope["client"][0]), 0)}
        await application(scope, receive, send)

    return wrapped


def peer_of(request: HttpRequest) -> str:
    """The address at the other end of the connection, whoever that says that it speaks for."""
    return str(request.META.get("asgi.scope", {}).get("peer", request.META.get("REMOTE_ADDR", "")))


def _forwarded(scope: Any) -> dict[str, Any]:
    def listed(header: bytes) -> list[str]:
        lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
        return [item.strip() for line in lines for item in line.split(",")]

    truth: dict[str, Any] = {}
    # Each proxy adds its caller at the end. Whatever comes before ours, the caller made up.
    callers = (hop for hop in reversed(listed(b"x-forwarded-for")) if not is_proxy(hop))
    if (caller := next(callers, None)) and _address(caller):
        truth["client"] = (caller, 0)
    if (protocols := listed(b"x-forwarded-proto")) and protocols[-1] in {"http", "https"}:
        truth |= _scheme(scope, protocols[-1])
    if settings.PUBLIC_URL:
        # Many proxies put the upstream's name in place of the one that the player asked for.
        others = [(name, value) for name, value in scope["headers"] if name != b"host"]
        truth["headers"] = [(b"host", urlsplit(settings.PUBLIC_URL).netloc.encode()), *others]
    return truth


def _subscriber(caller: str) -> str:
    """The address that limits count by. On IPv6, one caller can use any address of a /64."""
    if ":" not in caller or not (address := _address(caller)):
        return caller
    if address.version == 4:
        return str(address)
    return str(ip_network((address.packed, 64), strict=False).network_address)


def _scheme(scope: Any, protocol: str) -> dict[str, str]:
    return {"scheme": protocol.replace("http", "ws") if scope["type"] == "websocket" else protocol}


def is_proxy(text: str) -> bool:
    address = settings.TRUSTED_PROXIES and _address(text)
    return bool(address) and any(address in network for network in settings.TRUSTED_PROXIES)


def _address(text: str) -> Any:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    # A socket that listens on IPv6 gives an IPv4 caller as ::ffff:192.0.2.1.
    return getattr(address, "ipv4_mapped", None) or address
