"""Playing on, as practice, from a step of a finished game."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games.models import Game
from games.services import clock, dealing, play
from games.services.access import own_game

from .tracing import logged_actions, standing_plays


def practise_from(*, player: User | None, game_id: UUID, seq: int) -> Game:
    """A new game in which the plays that stood after `seq` actions are made, and can be undone."""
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
    plays = list(standing_plays(logged_actions(game, until=seq)).values())

    with transaction.atomic():
        game.player.lock()
        # A second press gives the same game, as long as nothing has been played in it.
        unfinished = game.deal.games.filter(
            player=player, kind=Game.Kind.PRACTICE, finished_at=None, seq=len(plays)
        )
        for earlier in unfinished:
            if logged_actions(earlier, until=earlier.seq) == plays:
                return earlier
        copy = dealing.start(player=game.player, deal=game.deal, kind=Game.Kind.PRACTICE)
        if not plays:
            return copy
        batch = [play.Submitted(each) for each in plays]
        copy = play.act(player=player, game_id=copy.pk, seq=0, batch=batch)
        # The clock starts with the player's own first action.
        copy.clock_at, copy.clock_running = None, False
        copy.save(update_fields=clock.FIELDS)
        return copy
