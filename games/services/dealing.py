"""Starting games."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.preferences import preferences_of
from core.api.errors import Problem

from .. import engine
from ..engine import notation
from ..models import Deal, Game
from ..terms import Kind
from . import pool
from .access import NoSuchGame, locked_game
from .play import give_up
from .strict import is_offered

_OF_A_QUEST = ("stored_goal", "quest_day", "ends_at", "address")


@transaction.atomic
def new_game(
    *,
    player: User,
    variant: engine.Variant,
    deck: engine.Cards | None = None,
    number: int | None = None,
    winnable: bool | None = None,
    difficulty: str | None = None,
    strict: bool = False,
    ends: Collection[UUID] | None = None,
) -> Game:
    """Deal a shuffled deck, or as practice the player's own or a numbered one. End those named.

    A shuffled deal takes the place of the variant's shuffled game under way, or a player could
    keep a perfect record by never finishing a bad one. A caller who names other games is refused
    instead.
    """
    if strict and not is_offered(variant):
        detail = _("Only games with face-down cards can be rated. Deal an ordinary one.")
        raise Problem(422, "no_strict_games", detail)
    player.lock()  # So that two tabs cannot each pass the check below.
    for game_id in sorted(ends or ()):
        with suppress(NoSuchGame):
            replaced = locked_game(player=player, game_id=game_id)
            # A daily deal has a place of its own, to come back to.
            if replaced.terms.at_table:
                give_up(replaced)
    if chosen := engine.numbered(number) if number else deck:
        deal = make_deal(variant, chosen, number=number)
        return start(player=player, deal=deal, kind=Kind.PRACTICE)

    left = player.games.with_terms(ranks=True, at_table=True).played()
    for game in left.filter(finished_at=None, variant=variant.slug).select_for_update():
        if ends is not None:
            detail = _(
                "You have another game of this kind under way. Go back to it, or end it first."
            )
            raise Problem(422, "game_under_way", detail, game=str(game.pk))
        give_up(game)
    if difficulty:
        winnable = True
    elif winnable is None:
        preferred = preferences_of(player)
        winnable = bool(preferred["winnable"])
        difficulty = None if preferred["difficulty"] == "any" else str(preferred["difficulty"])
    if winnable and not strict:
        pool.note_use(variant)
        proven = pool.take(variant, leaving=pool.RESERVE, wanted=difficulty)
        if proven is None:
            raise pool.none_ready(variant, difficulty)
        deal = proven
    else:
        deal = make_deal(variant)
    return start(player=player, deal=deal, kind=Kind.STRICT if strict else Kind.SOLO)


@transaction.atomic
def restart(*, player: User | None, game_id: UUID) -> Game:
    """Give a game up and play its cards again, as practice. An untouched game is left as it is.

    A quest's cards are played as another try, for as long as it is open.
    """
    game = locked_game(player=player, game_id=game_id)
    if game.terms.restart == "never":
        raise Problem(422, "not_in_a_race", _("A game in a duel or a race cannot be restarted."))
    if game.terms.restart == "once unsealed" and game.deal.is_sealed:
        detail = _("You have one try at this deal. You can practise it once the week has closed.")
        raise Problem(422, "one_try", detail)
    if game.terms.restart == "once over" and game.is_playing:
        detail = _("A rated game cannot be restarted. You can practise its deal once it is over.")
        raise Problem(422, "strict", detail)
    if game.is_playing and game.seq == 0:
        return game
    give_up(game)
    if game.goal and game.deal.is_sealed:
        same = {name: getattr(game, name) for name in _OF_A_QUEST}
        return start(player=game.player, deal=game.deal, kind=Kind.QUEST, **same)
    return start(player=game.player, deal=game.deal, kind=Kind.PRACTICE)


def practise(*, player: User, deal: Deal) -> Game:
    """The player's unfinished game on these cards, or else a new one for practice."""
    # A ranked game comes first: practice beside it would show its hidden cards.
    unfinished = deal.games.filter(player=player, finished_at=None)
    found = unfinished.with_terms(ranks=True).first() or unfinished.first()
    return found or start(player=player, deal=deal, kind=Kind.PRACTICE)


def make_deal(variant: engine.Variant, deck: engine.Cards | None = None, **fields: Any) -> Deal:
    """Of these cards, or else of a shuffle."""
    cards = notation.write_cards(deck or engine.shuffled(variant))
    return Deal.objects.create(variant=variant.slug, deck=cards, **fields)


def draw(variant: engine.Variant, *, leaving: int = pool.RESERVE, **fields: Any) -> Deal:
    """A deal to compete on: a proven one if the pool can spare it, or else a shuffle."""
    return pool.take(variant, leaving=leaving, **fields) or make_deal(variant, **fields)


def start(*, player: User, deal: Deal, kind: Kind, **fields: Any) -> Game:
    game = Game(player=player, deal=deal, variant=deal.variant, kind=kind.value, **fields)
    if kind in {Kind.PRACTICE, Kind.QUEST}:
        # What the coach, a review or a quest's line showed of these cards still helps.
        helped = Q(coached=True) | Q(reviewed=True)
        game.coached = deal.games.filter(helped, player=player).exists()
    game.position = engine.opening(game.rules, deal.cards)
    game.save(force_insert=True)
    return game
