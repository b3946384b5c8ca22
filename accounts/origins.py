"""Explains a failed CSRF check whose cause is the site's set-up, and not the player's cookies."""

import logging

from django.middleware import csrf
from django.utils.translation import gettext, gettext_noop

logger = logging.getLogger(__name__)

_HIDDEN = gettext_noop(
    "This request did not say which site it came from. Whoever runs the site should check that "
    "its proxy passes on the Origin header, and does not add Referrer-Policy: no-referrer."
)
_ELSEWHERE = gettext_noop(
    "This request came from an address that the site does not know as its own. Whoever runs the "
    "site should set SPINNERET_URL to the address that players open."
)


def explain(reason: str) -> str:
    """A sentence for the page, which also goes to the log. It is empty for any other fault."""
    if reason in {csrf.REASON_BAD_ORIGIN % "null", csrf.REASON_NO_REFERER}:
        sentence = _HIDDEN
    elif reason.startswith(("Origin checking failed", "Referer checking failed")):
        sentence = _ELSEWHERE
    else:
        return ""
    logger.warning(sentence)
    return gettext(sentence)
