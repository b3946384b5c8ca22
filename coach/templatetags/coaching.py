from django import template

from accounts.models import User
from games import engine, expert

from .. import habits

register = template.Library()


@register.filter
def has_expert(variant: engine.Variant) -> bool:
    return variant.slug in expert.LEVELS


@register.simple_tag
def habits_of(player: User) -> list[habits.Summary]:
    return habits.summaries(player)
