"""`{{ variant|variant_name }}` names a variant in the reader's language."""

from django import template

from ..translating import variant_name

register = template.Library()
register.filter(variant_name)
