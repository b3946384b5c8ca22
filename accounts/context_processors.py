from typing import Any

from django.conf import settings
from django.http import HttpRequest

from . import private
from .guests import current_player
from .languages import NAMES
from .preferences import PREFERENCES, preferences_of


def preferences(request: HttpRequest) -> dict[str, Any]:
    # An error page can be rendered before the middleware has said who is asking.
    chosen = preferences_of(current_player(request) if hasattr(request, "user") else None)
    return {
        "language_names": NAMES,
        "preference_options": [
            (name, option, chosen[name]) for name, option in PREFERENCES.items()
        ],
        "preference_attributes": {
            name.replace("_", "-"): str(value).lower() for name, value in chosen.items()
        },
    }


def who_gets_in(request: HttpRequest) -> dict[str, Any]:
    return {
        "is_private": settings.PRIVATE,
        "is_outside": private.is_outside(request) if hasattr(request, "user") else settings.PRIVATE,
        "sign_up": settings.SIGNUP,
    }
