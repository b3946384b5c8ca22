"""Playing on, as practice, from a step of a finished game."""

from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games import engine
from games.models import Game
from games.replays import logged_actions
from games.services import dealing, play
from games.services.access import own_game

#: Each is stored again, so they must fit within a minute's limit on actions.
MOST_PLAYS = 2_000
_AT_ONCE = 100


def plays_to_repeat(
    *, player: User | None, game_id: UUID, seq: int
) -> tuple[Game, list[play.Submitted]]:
    """The finished game, and the plays that stood after `seq` of its actions."""
    game = own_game(player=player, game_id=game_id)
    if game.is_playing:
        raise Problem(422, "not_over", _("Finish this game first, or use Undo."))
    if game.deal.is_sealed:
        detail = _("Others are still playing these cards. Try again when they have finished.")
        raise Problem(422, "sealed", detail)
    if seq > game.seq:
        raise Problem(422, "no_such_step", _("This game does not have that many steps."))
    if seq == game.seq and game.status == Game.Status.WON:
        raise Problem(422, "game_over", _("The game was won by then. Choose an earlier step."))
    plays = engine.standing_plays(logged_actions(game, until=seq))
    if len(plays) > MOST_PLAYS:
        detail = _("Choose an earlier step. The most moves that can be repeated is %(most)s.")
        most = number_format(MOST_PLAYS, force_grouping=True)
        raise Problem(422, "too_long", detail % {"most": most})
    client_id = f"{game.pk}:{max(plays, default=0)}"
    return game, [play.Submitted(each, client_id) for each in plays.values()]


def practise(game: Game, plays: list[play.Submitted]) -> Game:
    """A game on the same cards in which these plays are made, and can be undone.

    They go in as a board's would, in batches with ids. So the write lock is held only briefly, and
    a second press carries on with the same game, as long as nothing else has been played in it.
    """
    with transaction.atomic():
        game.player.lock()
        unfinished = game.deal.games.filter(
            player=game.player, kind=Game.Kind.PRACTICE, finished_at=None
        )
        # The first play marks a game as this request's own.
        same = Q(log__seq=F("seq"), log__client_id=plays[0].client_id) if plays else Q(seq=0)
        copy = unfinished.filter(same).first()
        if copy is None:
            copy = dealing.start(player=game.player, deal=game.deal, kind=Game.Kind.PRACTICE)
            copy = _repeat(copy, plays[:1]) if plays else copy
    while batch := plays[copy.seq : copy.seq + _AT_ONCE]:
        copy = _repeat(copy, batch)
    return copy


def _repeat(copy: Game, batch: list[play.Submitted]) -> Game:
    # The clock starts with the player's own first action.
    return play.act(
        player=copy.player, game_id=copy.pk, seq=copy.seq, batch=batch, clock_event=None
    )
