"""Which duels are rated. Each function gives the reason why one is not, or an empty string."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.models import Game

from ..models import Duel, Seat
from ..room import Room

#: How many rated duels one pair of players can start in any 24 hours.
MOST_A_DAY = 3
#: A player has really played once they have made this many moves. Dealing a row is not a move.
REAL_MOVES = 10
#: Someone who resigns later than this had time to play, and is rated whether or not they did.
GRACE = timedelta(minutes=2)


def before_play(room: Room) -> str:
    if room.duel.mode == Duel.Mode.COMPUTER:
        return Duel.Unrated.COMPUTER
    if not room.duel.terms.are_usual:
        return Duel.Unrated.TERMS
    if any(seat.rating is None for seat in room.seats):
        return Duel.Unrated.GUEST
    if _is_bot_against_person(room):
        return Duel.Unrated.BOT
    if not room.duel.rated:
        return Duel.Unrated.NOT_AGREED
    first, second = (seat.player_id for seat in room.seats)
    today = Duel.objects.filter(rated=True, starts_at__gt=timezone.now() - timedelta(days=1))
    between = today.filter(seats__player=first).filter(seats__player=second)
    if between.exclude(pk=room.duel.pk).count() >= MOST_A_DAY:
        return Duel.Unrated.PAIR_LIMIT
    return ""


def after_play(room: Room, winner: Seat | None) -> str:
    """For a duel that began as rated. In a draw, both players count as winners."""
    duel = room.duel
    if duel.reason == Duel.Reason.OUTAGE:
        return Duel.Unrated.OUTAGE
    games = {seat: seat.game for seat in room.seats if seat.game and seat.player_id}
    if len(games) < 2:
        return Duel.Unrated.FORFEIT
    # One may have become a bot since it began.
    if _is_bot_against_person(room):
        return Duel.Unrated.BOT
    winners = [game for seat, game in games.items() if winner in (seat, None)]
    if duel.reason == Duel.Reason.TOO_FAST or any(game.too_fast for game in winners):
        return Duel.Unrated.TOO_FAST
    # An early resignation is judged by the loser's play alone, so that a spare account cannot
    # hand over a win for nothing. Otherwise either's will do, so that stalling is no way out.
    is_early = any(
        was_given_up(game) and game.seconds < GRACE.total_seconds()
        for seat, game in games.items()
        if seat != winner
    )
    judged = [game for seat, game in games.items() if not (is_early and seat == winner)]
    if all(game.is_played for game in games.values()) and any(map(_is_real, judged)):
        return ""
    return Duel.Unrated.UNPLAYED


def was_given_up(game: Game | None) -> bool:
    return bool(game and game.status == Game.Status.ENDED and not game.ended_because)


def _is_bot_against_person(room: Room) -> bool:
    players = [seat.player_id for seat in room.seats if seat.player_id]
    return User.objects.filter(pk__in=players, is_bot=True).count() == 1


def _is_real(game: Game) -> bool:
    return game.moves >= REAL_MOVES and not game.too_fast
