"""What the apps register with the inbox, from a module that their `AppConfig.ready` imports."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from ..models import Notice, User

Wording = TypeVar("Wording", bound=Callable[[dict[str, Any]], object])
GuestTest = Callable[[int], bool]
LiveFields = Callable[[User], dict[str, Any]]


class Kind(NamedTuple):
    words: Callable[[dict[str, Any]], object]
    buttons: str = ""


_kinds: dict[str, Kind] = {}
_guest_tests: list[GuestTest] = []
_live_fields: list[LiveFields] = []
#: For a notice that has outlived the code that made it. Its link may still work.
_UNKNOWN = Kind(lambda params: _("There is news for you."))


def wording(kind: str, *, buttons: str = "") -> Callable[[Wording], Wording]:
    """Register the function from a notice's `params` to its sentence, which is plain text.

    `buttons` names a template, which is given the `notice` and is shown beneath the sentence.
    """

    def register(words: Wording) -> Wording:
        _kinds[kind] = Kind(words, buttons)
        return words

    return register


def listen_when(test: GuestTest) -> GuestTest:
    """Register a test of whether the guest with this id may soon be sent a notice.

    A guest's pages open the socket only then. It runs for each page, so keep it to one query.
    """
    _guest_tests.append(test)
    return test


def live_fields(fields: LiveFields) -> LiveFields:
    """Register a function that gives more fields for each of the socket's messages."""
    _live_fields.append(fields)
    return fields


def live_fields_for(player: User) -> dict[str, Any]:
    return {name: value for fields in _live_fields for name, value in fields(player).items()}


def sentence_of(notice: Notice) -> str:
    return str(_kinds.get(notice.kind, _UNKNOWN).words(notice.params))


def buttons_of(notice: Notice) -> str:
    return _kinds.get(notice.kind, _UNKNOWN).buttons


def expects_news(guest_id: int) -> bool:
    return any(test(guest_id) for test in _guest_tests)
