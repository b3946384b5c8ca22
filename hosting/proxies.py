"""Who is calling, and over what, when the site stands behind a proxy."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

from django.conf import settings


def trusting_proxies(application: Any) -> Callable[..., Any]:
    """Believe `X-Forwarded-For` and `X-Forwarded-Proto`, but only from `TRUSTED_PROXIES`."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        if settings.SECURE_SSL_REDIRECT:
            # A site at an https address has a proxy that ends TLS. Were its requests taken for
            # plain ones just because it does not say, each would be redirected to itself for ever.
            scope = scope | _scheme(scope, "https")
        if scope.get("client") and _is_proxy(scope["client"][0]):
            scope = scope | _forwarded(scope)
        await application(scope, receive, send)

    return wrapped


def _forwarded(scope: Any) -> dict[str, Any]:
    def listed(header: bytes) -> list[str]:
        lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
        return [item.strip() for line in lines for item in line.split(",")]

    truth: dict[str, Any] = {}
    # Each proxy adds its caller at the end. Whatever comes before ours, the caller made up.
    callers = (hop for hop in reversed(listed(b"x-forwarded-for")) if not _is_proxy(hop))
    if (caller := next(callers, None)) and _address(caller):
        truth["client"] = (caller, 0)
    if (protocols := listed(b"x-forwarded-proto")) and protocols[-1] in {"http", "https"}:
        truth |= _scheme(scope, protocols[-1])
    return truth


def _scheme(scope: Any, protocol: str) -> dict[str, str]:
    return {"scheme": protocol.replace("http", "ws") if scope["type"] == "websocket" else protocol}


def _is_proxy(text: str) -> bool:
    address = settings.TRUSTED_PROXIES and _address(text)
    return bool(address) and any(address in network for network in settings.TRUSTED_PROXIES)


def _address(text: str) -> Any:
    try:
        return ip_address(text)
    except ValueError:
        return None
