"""Each player's one inbox. This is what the apps above use of it."""

from .kinds import listen_when, live_fields, wording
from .notices import mark_read, notify, withdraw, withdraw_leading_to

__all__ = [
    "listen_when",
    "live_fields",
    "mark_read",
    "notify",
    "withdraw",
    "withdraw_leading_to",
    "wording",
]
