"""All that the site holds about a player, as JSON that is written while it is sent."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from . import tokens
from .models import OutgoingMail, ResetLink, User
from .preferences import preferences_of
from .signals import data_requested

_encode = partial(json.dumps, cls=DjangoJSONEncoder, ensure_ascii=False)


def export(*, player: User) -> Iterator[str]:
    notices = player.notices.order_by("pk").values("kind", "url", "params", "created_at", "read_at")
    sections = {
        "account": _account(player),
        "preferences": preferences_of(player),
        "notices": list(notices),
    }
    answers: list[tuple[Any, Any]] = data_requested.send(User, player=player)
    for _, more in answers:
        sections |= more
    return _write(sections)


def _account(player: User) -> dict[str, Any]:
    providers = SocialAccount.objects.filter(user=player)
    factors = Authenticator.objects.filter(user=player).values("type", "created_at", "last_used_at")
    # Without its text: a session alone must not be enough to read a link that resets the password.
    unsent = OutgoingMail.objects.filter(player=player).values("to", "subject", "created_at")
    return {
        "name": player.display_name,
        "guest": player.is_guest,
        "bot": player.is_bot,
        "joined_at": player.date_joined,
        "signed_in_at": player.last_login,
        "profile_hidden": player.profile_hidden,
        "language": player.language,
        "last_language": player.last_language,
        "time_zone": player.time_zone,
        "email": player.email,
        "addresses": list(EmailAddress.objects.filter(user=player).values("email", "verified")),
        "providers": list(providers.values("provider", "uid", "extra_data")),
        "second_factors": list(factors),
        "tokens": list(tokens.held_by(player).values("token_key", "created")),
        "invitations": list(player.invitations_made.values("note", "expires_at", "uses_left")),
        "reset_links": list(
            ResetLink.objects.filter(player=player).values("made_at", "revoked_at")
        ),
        "unsent_mail": list(unsent),
    }


def _write(sections: dict[str, Any]) -> Iterator[str]:
    yield f'{{"exported_at": {_encode(timezone.now())}'
    for name, section in sections.items():
        yield f",\n{_encode(name)}: "
        if isinstance(section, Iterator):
            yield "["
            for index, item in enumerate(section):
                yield f"{',' if index else ''}\n{_encode(item)}"
            yield "]"
        else:
            yield _encode(section)
    yield "}\n"
