"""The template tag that decides whether a page opens the inbox's socket."""

from django import template
from django.conf import settings
from django.template import Context

from .. import inbox

register = template.Library()


@register.simple_tag(takes_context=True)
def expects_news(context: Context) -> bool:
    request = context.get("request")
    # A request refused by an early middleware has no user or session.
    if request is None or not hasattr(request, "user"):
        return False
    if request.user.is_authenticated:
        return True
    guest_id = request.session.get(settings.GUEST_SESSION_KEY)
    return bool(guest_id) and inbox.may_be_called(guest_id)
