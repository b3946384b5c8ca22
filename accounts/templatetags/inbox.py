"""What every page needs to know of its reader's inbox."""

from typing import NamedTuple

from django import template
from django.conf import settings
from django.template import Context

from ..inbox import kinds, notices

register = template.Library()


class InboxState(NamedTuple):
    unread: int = 0
    #: Whether the page opens the socket.
    is_listening: bool = False


@register.simple_tag(takes_context=True)
def inbox_state(context: Context) -> InboxState:
    request = context.get("request")
    # A request refused by an early middleware has no user or session.
    if request is None or not hasattr(request, "user"):
        return InboxState()
    if request.user.is_authenticated:
        return InboxState(notices.count_unread(request.user.pk), is_listening=True)
    if guest_id := request.session.get(settings.GUEST_SESSION_KEY):
        unread = notices.count_unread(guest_id)
        return InboxState(unread, is_listening=bool(unread) or kinds.expects_news(guest_id))
    return InboxState()
