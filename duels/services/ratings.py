"""Applying duels' results to their players' ratings."""

from datetime import datetime
from typing import cast

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from core import glicko

from ..models import Rating, Seat

_SCORES = {Seat.Result.WON: 1.0, Seat.Result.DRAW: 0.5, Seat.Result.LOST: 0.0}


def skill_of(player: User) -> glicko.Skill:
    return (Rating.objects.filter(player=player).first() or Rating()).skill_at(timezone.now())


def rate(seats: list[Seat]) -> None:
    """Apply a result to both players' ratings, and note on the seats what went into it."""
    ratings = {key: _locked(key) for key in sorted(seat.player_id or 0 for seat in seats)}
    now = timezone.now()
    for seat in seats:
        seat.rating, seat.deviation, _ = ratings[seat.player_id or 0].skill_at(now)
        seat.rated_at = now
    for seat, opponent in (seats, seats[::-1]):
        rating = ratings[seat.player_id or 0]
        _apply(rating, seat, opponent)
        rating.save()


def rebuild() -> None:
    """Work every rating out again from its player's seats, one short transaction a player."""
    players = User.objects.filter(Q(seats__rated_at__isnull=False) | Q(duel_rating__isnull=False))
    for key in list(players.values_list("pk", flat=True).distinct()):
        with transaction.atomic():
            _locked(key)
            rating = Rating(player_id=key)
            rated = Seat.objects.filter(duel__seats__player=key, rated_at__isnull=False)
            seats = list(rated.order_by("rated_at", "duel", "number"))
            for pair in zip(seats[::2], seats[1::2], strict=True):
                _apply(rating, *(pair if pair[0].player_id == key else pair[::-1]))
            rating.save()


def _locked(player_id: int) -> Rating:
    return Rating.objects.select_for_update().get_or_create(player_id=player_id)[0]


def _apply(rating: Rating, seat: Seat, opponent: Seat) -> None:
    """Both seats have been rated, so nothing that is cast here is null."""
    met = glicko.Skill(cast(float, opponent.rating), cast(float, opponent.deviation))
    rating.rate((met, _SCORES[Seat.Result(seat.result)]), at=cast(datetime, seat.rated_at))
    rating.duels += 1
    seat.rating_after = rating.rating
