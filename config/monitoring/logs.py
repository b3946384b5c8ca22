"""The two formats of the log."""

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
