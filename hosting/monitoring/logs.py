"""How the log is written."""

import re
from logging import Formatter, LogRecord
from typing import Any

from pythonjsonlogger.core import RESERVED_ATTRS

_WRONG_HOST = (
    "A request was refused, since its host is not SPINNERET_URL's. If it came through your proxy, "
    "list that in SPINNERET_PROXIES, or have it pass on the Host header."
)
#: Paths whose next part lets its holder do something. `tests/routes` looks for any that is missing.
_SECRET_PATHS = (
    "accounts/password/reset/key",
    "accounts/confirm-email",
    "accounts/invitation",
    "clubs/join",
    "clubs/unsubscribe",
    "duels/email/stop",
)
# A path may be percent-encoded, in another's `next`.
_IN_A_PATH = "|".join(f"/{path}/".replace("/", "(?:/|%2F)") for path in _SECRET_PATHS)
#: Also a provider's answer, and a script's token.
_SECRET = re.compile(
    rf"({_IN_A_PATH}|[?&](?:code|state)=|\bBearer |\bspin_)[^/&\s]+", re.IGNORECASE
)

FORMATTERS: dict[str, dict[str, Any]] = {
    "text": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"},
    "json": {
        "()": "pythonjsonlogger.json.JsonFormatter",
        "fmt": "levelname,name,message,process",
        "style": ",",
        "rename_fields": {"levelname": "level", "name": "logger", "exc_info": "traceback"},
        "timestamp": "time",
        # Django attaches the request, whose query may hold a name or a token. Celery attaches
        # `data`, which only repeats its message.
        "reserved_attrs": [*RESERVED_ATTRS, "request", "data"],
    },
}


def explain_host(record: LogRecord) -> bool:
    """Django gives a traceback for each scanner that calls, and names a setting of its own."""
    record.msg, record.args = _WRONG_HOST, ()
    record.exc_info = None
    return True


def hide_links(record: LogRecord) -> bool:
    """An error is logged with its page's path, which may be a link that still works."""
    message, found = _SECRET.subn(r"\1…", record.getMessage())
    if found:
        record.msg, record.args = message, ()
    if record.exc_info:
        traceback, found = _SECRET.subn(r"\1…", Formatter().formatException(record.exc_info))
        if found:
            record.exc_info, record.exc_text = None, traceback
    return True
