"""Puts an ASGI request to Django's WSGI handler, and gives the reply as ASGI messages."""

from collections.abc import Callable, MutableMapping
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

Message = MutableMapping[str, Any]
SendEarly = Callable[[list[Message]], None]

#: A long reply is sent in parts of about this many bytes.
CHUNK = 64 * 1024


class WsgiBridge:
    def __init__(self) -> None:
        self._handler: Any = WSGIHandler()

    def answer(self, scope: Message, content: bytes, send_early: SendEarly) -> list[Message]:
        """The reply, or the end of a long one. Each wait on the loop costs a change of thread."""
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = _encoded(headers)

        unsent, body = [start], bytearray()
        with closing(self._handler(_environ(scope, content), start_response)) as response:
            for chunk in response:
                if len(body) >= CHUNK:
                    send_early([*unsent, _body(body, more=True)])
                    unsent, body = [], bytearray()
                body += chunk
        return [*unsent, _body(body)]


def whole_reply(status: int, headers: dict[str, str], content: bytes) -> list[Message]:
    fields = _encoded([*headers.items(), ("Content-Length", str(len(content)))])
    return [{"type": "http.response.start", "status": status, "headers": fields}, _body(content)]


def _encoded(headers: list[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]


def _environ(scope: Message, body: bytes) -> Any:
    headers = [
        (name, _without_charset(value) if name == b"content-type" else value)
        for name, value in scope["headers"]
        if name != b"content-length"
    ]
    # WSGI cannot read a body sent in chunks unless it is told the length.
    headers.append((b"content-length", b"%d" % len(body)))
    measured: Any = {**scope, "headers": headers}
    stream: Any = BytesIO(body)
    return build_environ(measured, stream)


def _body(content: bytes | bytearray, *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": bytes(content), "more_body": more}


def _without_charset(content_type: bytes) -> bytes:
    """The site reads UTF-8. Django fails on an odd charset before it can answer with an error."""
    kind, *options = content_type.split(b";")
    return b";".join([kind, *(o for o in options if o.strip().lower().startswith(b"boundary="))])
