"""Taking in the games that a browser dealt and judged by itself, with no connection.

The browser knew every card, so such a game is always practice, on a deal of its own.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem

from .. import engine
from ..engine import notation
from ..models import Game, LoggedAction
from . import dealing, play

#: A device's clock may be wrong. A game is dated no further back than this, and never ahead.
OLDEST = timedelta(days=365)


class TimedAction(NamedTuple):
    action: engine.Action
    #: The game's clock when it was taken.
    milliseconds: int


@transaction.atomic
def upload(
    *,
    player: User,
    game_id: UUID,
    variant: engine.Variant,
    deck: engine.Cards,
    seq: int,
    actions: Sequence[TimedAction],
    account: int | None = None,
    dealt_at: datetime | None = None,
    hints: int = 0,
) -> Game:
    """Replay the part of a game's log that follows `seq`, skipping what is here already."""
    if account is not None and account != player.pk:
        detail = _("This game was played in another account. Sign in to that one to save it.")
        raise Problem(409, "other_account", detail)
    player.lock()  # So that two tabs cannot each create the game.
    game = _find(player, game_id) or _create(player, game_id, variant, deck, dealt_at)
    if (game.variant, game.deal.cards) != (variant.slug, deck):
        raise _id_taken()
    if seq > game.seq:
        detail = _("Earlier moves of this game are missing. Send it again from the start.")
        raise Problem(409, "moves_missing", detail)

    logged = game.log.filter(seq__gt=seq, seq__lte=seq + len(actions)).order_by("seq")
    known = list(logged.values_list("action", flat=True))
    if known != [notation.write_action(each.action) for each in actions[: len(known)]]:
        detail = _("This game went on differently elsewhere. Send it again under a new id.")
        raise Problem(409, "diverged", detail)
    if fresh := actions[len(known) :]:
        game = _replay(game, fresh, hints)
    return game


def _find(player: User, game_id: UUID) -> Game | None:
    """No other kind of game is looked at, so no reply can depend on a deal that the server made."""
    own = player.games.filter(kind=Game.Kind.OFFLINE).select_related("deal")
    return own.select_for_update(of=["self"], no_key=True).filter(pk=game_id).first()


def _create(
    player: User,
    game_id: UUID,
    variant: engine.Variant,
    deck: engine.Cards,
    dealt_at: datetime | None,
) -> Game:
    now = timezone.now()
    dealt_at = min(max(dealt_at or now, now - OLDEST), now)
    try:
        return dealing.start(
            player=player,
            deal=dealing.make_deal(variant, deck),
            kind=Game.Kind.OFFLINE,
            id=game_id,
            created_at=dealt_at,
            chosen_at=dealt_at,
        )
    except IntegrityError as error:
        raise _id_taken() from error


def _replay(game: Game, actions: Sequence[TimedAction], hints: int) -> Game:
    """Play the actions as any others are played, and then give them the browser's times."""
    seq, clock = game.seq, game.milliseconds
    batch = [play.Submitted(each.action) for each in actions]
    game = play.act(player=game.player, game_id=game.pk, seq=seq, batch=batch)
    entries = list(game.log.filter(seq__gt=seq).order_by("seq"))
    for entry, timed in zip(entries, actions, strict=True):
        entry.milliseconds = clock = max(clock, timed.milliseconds)
    LoggedAction.objects.bulk_update(entries, ["milliseconds"])
    game.milliseconds, game.clock_running, game.hints = clock, False, max(game.hints, hints)
    game.save(update_fields=["milliseconds", "clock_running", "hints"])
    return game


def _id_taken() -> Problem:
    return Problem(409, "id_taken", _("Another game has this id. Send it again under a new one."))
