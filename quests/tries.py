"""A player's tries at a quest, and the house's line for one who is stuck."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games import engine
from games.models import OPEN_DEADLINE, Game, GameQuerySet
from games.services import dealing, play
from games.terms import Ending

from .models import Quest

TRIES_BEFORE_LINE = 3


class Standing(NamedTuple):
    """How one player stands with one quest."""

    quest: Quest
    done: bool
    #: It has been done, but only after the line was shown.
    helped: bool
    #: Those in which a card was moved, with the one under way.
    tries: int
    is_under_way: bool


def standings(player: User | None, quests: Sequence[Quest]) -> list[Standing]:
    own = _tries(player).played().filter(deal__in=[quest.deal_id for quest in quests])
    games = list(own.only("deal", "status", "coached", "struck"))
    found = []
    for quest in quests:
        tries = [game for game in games if game.deal_id == quest.deal_id]
        wins = [game for game in tries if game.status == Game.Status.WON and not game.struck]
        helped = bool(wins) and all(game.coached for game in wins)
        is_under_way = any(game.is_playing for game in tries)
        found.append(Standing(quest, bool(wins), helped, len(tries), is_under_way))
    return found


def under_way(player: User | None, quest: Quest) -> QuerySet[Game]:
    """The latest first. A guest who signs in may bring a second."""
    return _tries(player).filter(deal=quest.deal_id, finished_at=None).order_by("-created_at")


@transaction.atomic
def start(*, player: User, quest: Quest, zone: str | None = None) -> Game:
    """The try under way, or a new one if there is none or it has run out of moves."""
    player.lock()  # So that two tabs get the same game.
    if zone and zone != player.time_zone:
        player.time_zone = zone
        player.save(update_fields=["time_zone"])
    if game := under_way(player, quest).select_for_update().first():
        if not quest.goal.is_missed(game.spent):
            return game
        play.give_up(game)
    return dealing.start(
        player=player,
        deal=quest.deal,
        kind=Game.Kind.QUEST,
        stored_goal=quest.stored_goal,
        quest_day=quest.day,
        ends_at=quest.deal.sealed_until,
        address=quest.get_absolute_url(),
    )


def show_line(*, player: User | None, quest: Quest) -> list[dict[str, Any]]:
    """Each position of the house's game, as the house saw it. Any later win is marked as helped."""
    with transaction.atomic():
        if player:
            player.lock()  # So that no try begins unmarked meanwhile.
        tries = _tries(player).filter(deal=quest.deal_id)
        if tries.played().count() < TRIES_BEFORE_LINE:
            raise Problem(422, "too_few_tries", _("You can see how it is done after three tries."))
        tries.update(reviewed=True)
        tries.filter(finished_at=None).update(coached=True)
    opening, *positions = engine.replay(quest.rules, quest.deal.cards, quest.line)
    return [
        _frame(quest, opening),
        *(
            _frame(quest, position) | {"action": engine.action_to_json(action)}
            for action, position in zip(quest.line, positions, strict=True)
        ),
    ]


def close_overdue() -> None:
    """End the tries at quests that can no longer be caught up, each in a transaction of its own."""
    overdue = Game.objects.filter(OPEN_DEADLINE, kind=Game.Kind.QUEST, ends_at__lte=timezone.now())
    for key in list(overdue.values_list("pk", flat=True)):
        with transaction.atomic():
            game = overdue.filter(pk=key).select_for_update().first()
            if game and game.ends_at:
                play.stop(game, at=game.ends_at, because=Ending.TIME_UP)


def _tries(player: User | None) -> GameQuerySet:
    return Game.objects.filter(player=player, kind=Game.Kind.QUEST)


def _frame(quest: Quest, position: engine.Position) -> dict[str, Any]:
    return {
        "progress": quest.goal.progress(position),
        "score": position.score,
        "runs": position.runs,
        "turnovers": position.turnovers,
        "piles": engine.visible_piles(position),
    }
