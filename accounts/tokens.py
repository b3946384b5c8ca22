"""Personal tokens, with which a program acts as an account. Knox makes them, and keeps hashes."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from knox.crypto import hash_token
from knox.models import AuthToken

from core.api.errors import Problem

from .models import User
from .sessions import recheck_sockets
from .signals import became_bot

MOST_TOKENS = 10


@transaction.atomic
def create(*, player: User) -> str:
    """Gives the token, which cannot be read again."""
    player.lock()
    if held_by(player).count() >= MOST_TOKENS:
        raise Problem(422, "too_many", _("You have as many tokens as you may. Revoke one first."))
    return str(AuthToken.objects.create(player)[1])


def held_by(player: User) -> QuerySet[AuthToken]:
    return AuthToken.objects.filter(user=player).order_by("created")  # type: ignore[no-any-return]


def revoke(*, player: User, key: str) -> None:
    """`key` is the token's first few characters, by which its owner knows it."""
    for token in held_by(player):
        if token.token_key == key:
            token.delete()
            recheck_sockets(player.pk)


def revoke_all(*, player: User) -> bool:
    """Says whether there were any."""
    count, _by_model = held_by(player).delete()
    recheck_sockets(player.pk)
    return bool(count)


def in_header(authorization: str) -> str | None:
    """None for any other scheme, such as that of a proxy's own password."""
    scheme, _space, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def owner_of(token: str) -> User | None:
    # One query. Knox's own check takes two, and raises an error for a header that is not UTF-8.
    if not token.isascii():
        return None
    return User.objects.filter(auth_token_set=hash_token(token), is_active=True).first()


def note_play(player: User) -> None:
    """Call this before a token's move is made, so that no result of it ranks among people."""
    if not player.is_bot:
        player.is_bot = True
        with transaction.atomic():
            player.save(update_fields=["is_bot"])
            became_bot.send(User, player_id=player.pk)
