"""The analysis board's questions: which lines are best on a table that a player has set up."""

from collections import deque
from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games import engine
from games.models import Game
from games.replays import logged_actions
from games.services.access import visible_game
from games.translating import translate

from . import secrecy
from .models import BoardQuestion
from .questions import LONGEST_QUEUE, Busy, require_spider

#: Plays beyond a step of a game.
MOST_PLAYS = 500
#: A question is kept for this long, and the expert stands by for the next meanwhile.
LIFE = timedelta(minutes=5)


def ask_about_game(
    *, player: User, game_id: UUID, seq: int, plays: Sequence[engine.Play]
) -> BoardQuestion:
    """About the table after `seq` actions of any finished game that they may see, and `plays`."""
    game = visible_game(viewer=player, game_id=game_id)
    require_spider(game)
    if game.is_playing:
        raise Problem(422, "not_over", _("A game can be analysed once it is over."))
    secrecy.require_solver()
    copy = secrecy.copy_for(player, game.variant, game.deal.deck)
    secrecy.guard_from_expert(copy)
    if seq > game.seq:
        raise Problem(422, "no_such_step", _("This game does not have that many steps."))
    line = [*engine.standing_plays(logged_actions(game, until=seq)).values(), *plays]
    try:
        (table,) = deque(engine.replay(game.rules, game.deal.cards, line), maxlen=1)
    except engine.IllegalAction as error:
        raise Problem(422, error.code, translate(error.message)) from error
    with secrecy.marking(player, secrecy.helped_by(copy)):
        Game.objects.filter(pk=game.pk, player=player).update(reviewed=True)
        return _enqueue(player, table)


def ask_about_table(*, player: User, table: engine.Position) -> BoardQuestion:
    secrecy.require_solver()
    with secrecy.marking(player, secrecy.helped_by_table(player, table)):
        return _enqueue(player, table)


def weigh(
    *, game: Game, table: engine.Position, lines: Sequence[Sequence[engine.Play]]
) -> list[float] | None:
    """The expert's logit for each line on a table of this game. None means ask again."""
    written = [list(map(engine.action_to_json, line)) for line in lines]
    asked = recent().filter(player=game.player).first()
    if asked and (asked.piles, asked.lines) == (engine.visible_piles(table), written):
        return asked.answer["values"] if asked.answer else None
    with secrecy.marking(game.player, secrecy.helped_by(game)):
        _enqueue(game.player, table, lines=written)
    return None


def own_question(*, player: User | None, question_id: UUID) -> BoardQuestion:
    if question := recent().filter(pk=question_id, player=player).first():
        return question
    raise Problem(404, "not_found", _("There is no such question of yours. Ask again."))


def recent() -> QuerySet[BoardQuestion]:
    return BoardQuestion.objects.filter(asked_at__gt=timezone.now() - LIFE)


def waiting() -> QuerySet[BoardQuestion]:
    return recent().filter(answer__isnull=True)


def clear_old() -> None:
    BoardQuestion.objects.filter(asked_at__lte=timezone.now() - LIFE).delete()


def export(player: User) -> list[Any]:
    asked = BoardQuestion.objects.filter(player=player)
    return list(asked.values("variant", "piles", "lines", "asked_at", "answer"))


def _enqueue(player: User, table: engine.Position, **fields: Any) -> BoardQuestion:
    """It takes the place of the player's last. The row holds no hidden card."""
    BoardQuestion.objects.filter(player=player).delete()
    if waiting().count() >= LONGEST_QUEUE:
        raise Busy
    return BoardQuestion.objects.create(
        player=player, variant=table.variant.slug, piles=engine.visible_piles(table), **fields
    )
