"""Which games a player may see, and which they may change."""

from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from core import rows
from core.api.errors import Problem

from ..models import Game, GameQuerySet
from ..signals import viewing_requested


class NoSuchGame(Problem, Http404):
    """The API answers this with its sentence, and a page with the site's own 404."""

    def __init__(self) -> None:
        super().__init__(404, "not_found", _("There is no such game of yours. Start a new deal."))


def _games() -> GameQuerySet:
    return Game.objects.select_related("deal")


def visible_game(*, viewer: User | None, game_id: UUID) -> Game:
    """The viewer's own game, or anybody's finished one whose cards are no secret."""
    game = _games().filter(pk=game_id).first()
    if game is None or not (is_owner(viewer, game) or _is_shown_to(viewer, game)):
        raise NoSuchGame
    return game


def _is_shown_to(viewer: User | None, game: Game) -> bool:
    if game.is_public and not game.terms.shared:
        # A league's game stays within its club, even once its cards are no secret.
        return any(answer for _, answer in viewing_requested.send(Game, viewer=viewer, game=game))
    return game.is_public


def own_game(*, player: User | None, game_id: UUID) -> Game:
    """The player's own game, by the quick read that a move needs."""
    return _owned(player, rows.fetch(Game, game_id, related="deal"))


def locked_game(*, player: User | None, game_id: UUID) -> Game:
    """The player's own game, locked until the transaction ends. Its deal is not locked."""
    locked = _games().select_for_update(of=["self"], no_key=True)
    return _owned(player, locked.filter(pk=game_id).first())


def _owned(player: User | None, game: Game | None) -> Game:
    if game is None or not is_owner(player, game):
        raise NoSuchGame
    return game


def is_owner(player: User | None, game: Game) -> bool:
    return player is not None and game.player_id == player.pk


def game_to_resume(*, player: User | None, variants: list[str]) -> Game | None:
    """The newest unfinished game of these variants. No blank or offline one hides a ranked one."""
    if player is None:
        return None
    unfinished = _games().with_terms(at_table=True)
    unfinished = unfinished.filter(player=player, finished_at=None, variant__in=variants)
    if unfinished.played().with_terms(ranks=True).exists():
        unfinished = unfinished.played().exclude(kind=Game.Kind.OFFLINE)
    return unfinished.order_by("-created_at").first()
