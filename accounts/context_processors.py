from typing import Any

from django.conf import settings
from django.http import HttpRequest

from . import site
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


def this_site(request: HttpRequest) -> dict[str, Any]:
    chosen = site.of(request)
    is_member = hasattr(request, "user") and request.user.is_authenticated
    is_outside = chosen.is_private and not is_member
    return {
        "site_name": chosen.name,
        "announcement": "" if is_outside else chosen.announcement,
        "is_private": chosen.is_private,
        "is_outside": is_outside,
        "sign_up": chosen.sign_up,
        "contact_url": settings.CONTACT_URL,
        "contact": settings.CONTACT_URL.removeprefix("mailto:"),
    }
