"""How the log is written."""

from logging import LogRecord
from typing import Any

from pythonjsonlogger.core import RESERVED_ATTRS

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
    record.msg, record.args = "A request was refused, since its host is not SPINNERET_URL's.", ()
    record.exc_info = None
    return True
