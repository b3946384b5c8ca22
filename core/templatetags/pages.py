"""Template tags that any page may use."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.text import get_text_list
from django.utils.translation import ngettext

from ..languages import split_prefix

register = template.Library()

_IMPORT = re.compile(r'from "(\.[^"]+\.js)";')
_LATE_IMPORT = re.compile(r'(?<!typeof )import\("(\.[^"]+\.js)"\)')


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def module(path: str) -> str:
    """A module script, with a `modulepreload` for each import, to avoid a request waterfall."""
    imports = ((static(name),) for name in sorted(imported_by(path)))
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', imports)
    return format_html('<script type="module" src="{}"></script>{}', static(path), preloads)


@cache
def imported_by(path: str, *, late: bool = False) -> frozenset[str]:
    """Every script that this one leads to. With `late`, also by an `import()` as it runs."""
    found = [path]
    for each in found:
        source = Path(str(finders.find(each))).read_text(encoding="utf-8")
        names = _IMPORT.findall(source) + (_LATE_IMPORT.findall(source) if late else [])
        found += {posixpath.normpath(f"{each}/../{name}") for name in names}.difference(found)
    return frozenset(found[1:])


@register.filter
def without_language(path: str) -> str:
    return split_prefix(path)[1]


@register.filter
def clock(seconds: float) -> str:
    """`4:07`, or `1:04:07` past the hour."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


@register.filter
def duration(seconds: int) -> str:
    """`8 minutes` or `90 seconds`, for a sentence, in which `8:00` would be a time of day."""
    if seconds % 60:
        count = seconds
        return ngettext("%(count)s second", "%(count)s seconds", count) % {"count": count}
    count = seconds // 60
    return ngettext("%(count)s minute", "%(count)s minutes", count) % {"count": count}


@register.filter
def either(choices: Iterable[object]) -> str:
    """`GitHub or Google`, in the reader's language."""
    return str(get_text_list([str(choice) for choice in choices]))


@register.filter(is_safe=True)
def one_line(text: str) -> str:
    """For a block that is laid out over several lines, but goes in a title or an attribute."""
    return " ".join(text.split())
