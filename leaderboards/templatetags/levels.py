"""The level, for the pages of apps beneath this one."""

from uuid import UUID

from django import template
from django.http import HttpRequest

from accounts.guests import current_player

from ..levels import showing
from ..levels.experience import Level

register = template.Library()


@register.simple_tag
def own_level(request: HttpRequest) -> Level | None:
    """None for a player who has hidden it."""
    player = current_player(request)
    return Level(showing.career_of(player).experience) if showing.is_shown(player) else None


@register.simple_tag
def earned_by(request: HttpRequest, key: UUID | None) -> str:
    return " ".join(showing.earned_by(current_player(request), key))
