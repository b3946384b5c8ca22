from django import template

from games import engine, expert

from .. import habits

register = template.Library()
register.simple_tag(habits.summaries, name="habits_of")


@register.filter
def has_expert(variant: engine.Variant) -> bool:
    return variant.slug in expert.LEVELS
