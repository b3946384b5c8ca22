"""The daily deal: one for each variant and UTC day, and one ranked try at it for each player."""

from contextlib import suppress
from datetime import date, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Min
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem

from .. import engine
from ..days import GRACE, end_of, today
from ..models import OPEN_DAILY, Deal, Game
from . import outcomes, pool
from .dealing import draw, practise, start

#: The archive goes back at least this far. A day that nobody played is dealt when first asked for.
ARCHIVE = timedelta(days=365)


def deal_of(variant: engine.Variant, day: date) -> Deal:
    """The day's deal, made for whoever asks first. A constraint settles a race between two."""
    dealt = Deal.objects.filter(variant=variant.slug, day=day)
    if not dealt.exists():
        # The loser's transaction rolls back, which returns its deal to the pool.
        with suppress(IntegrityError), transaction.atomic():
            draw(variant, leaving=0, day=day, sealed_until=end_of(day) + GRACE)
    return dealt.get()


def first_day(variant: engine.Variant) -> date:
    """Where the archive begins."""
    dealt = Deal.objects.filter(variant=variant.slug, day__isnull=False).aggregate(day=Min("day"))
    first: date = dealt["day"] or today()
    return min(first, today() - ARCHIVE)


def is_in_archive(variant: engine.Variant, day: date) -> bool:
    return first_day(variant) <= day < today()


def try_of(*, player: User | None, variant: engine.Variant, day: date) -> Game | None:
    """The player's one ranked try at that day's deal, if they have begun it."""
    tries = Game.objects.filter(kind=Game.Kind.DAILY, deal__variant=variant.slug, deal__day=day)
    return tries.filter(player=player).select_related("deal").first() if player else None


@transaction.atomic
def play_today(*, player: User, variant: engine.Variant) -> Game:
    player.lock()  # So that two tabs get the same game.
    pool.note_use(variant)
    day = today()
    return try_of(player=player, variant=variant, day=day) or start(
        player=player, deal=deal_of(variant, day), kind=Game.Kind.DAILY
    )


@transaction.atomic
def play_past(*, player: User, variant: engine.Variant, day: date) -> Game:
    """The player's unfinished game on a past day's deal, or else a new one for practice."""
    if not is_in_archive(variant, day):
        raise Problem(404, "not_found", _("That day is not in the archive. Choose a day gone by."))
    player.lock()  # So that two tabs get the same game.
    return practise(player=player, deal=deal_of(variant, day))


def close_overdue() -> None:
    """Record the loss of each try whose time has run out, in a short transaction of its own."""
    overdue = Game.objects.filter(OPEN_DAILY, deal__sealed_until__lte=timezone.now())
    for key in list(overdue.values_list("pk", flat=True)):
        with transaction.atomic():
            locked = Game.objects.select_for_update(of=["self"], no_key=True).select_related("deal")
            if game := locked.filter(pk=key).first():
                outcomes.close_if_overdue(game)
