"""What a translation must keep of its English, or else a page would break or lose a number."""

import re
from collections import Counter
from collections.abc import Iterator

import polib

from .extracting import plural_forms

_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}")
_TAG = re.compile(r"<[^<>]*>")
#: A straight quotation mark ends an attribute, and a stray percent sign breaks the formatting.
_UNSAFE = re.compile(r'%%|[%"<>{}]')


def faults(catalogue: polib.POFile) -> Iterator[tuple[polib.POEntry, str]]:
    forms = plural_forms(catalogue)
    for entry in catalogue:
        for fault in _entry_faults(entry, forms):
            yield entry, fault


def _entry_faults(entry: polib.POEntry, forms: list[list[int]]) -> Iterator[str]:
    if not entry.msgid_plural:
        if entry.msgstr:
            yield from _differences(entry.msgid, entry.msgstr)
    elif any(entry.msgstr_plural.values()):
        if [n for n, text in sorted(entry.msgstr_plural.items()) if text] != [*range(len(forms))]:
            yield f"needs {len(forms)} plural forms"
            return
        for form, text in entry.msgstr_plural.items():
            # "One move" will not do for a form that also serves 0, as in French, or 21, in Russian.
            if forms[form] != [1] or any(_differences(entry.msgid, text)):
                for fault in _differences(entry.msgid_plural, text):
                    yield f"form {form} {fault}"


def _differences(english: str, text: str) -> Iterator[str]:
    wanted, given = _kept(english), _kept(text)
    if lacking := wanted - given:
        yield f"lacks {' '.join(lacking)}"
    if added := given - wanted:
        yield f"adds {' '.join(added)}"
    if unsafe := _unsafe(text) - _unsafe(english):
        yield f"has a bare {' '.join(sorted(unsafe))}"


def _kept(text: str) -> Counter[str]:
    """Each tag as often as it is used, and each placeholder once: a name may be repeated."""
    found = _PLACEHOLDER.findall(text.replace("%%", ""))
    unnamed = [each for each in found if len(each) == 2]
    return Counter([*_TAG.findall(text), *unnamed, *(set(found) - set(unnamed))])


def _unsafe(text: str) -> set[str]:
    return set(_UNSAFE.findall(_PLACEHOLDER.sub("", _TAG.sub("", text.replace("%%", "%% ")))))
