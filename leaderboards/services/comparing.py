"""Whose games appear beside a shared one.

Everyone on an ordinary deal came by a friend's link, so they all see one another. A daily deal is
the whole site's, so there a `Comparison` records who took up whose link. So it does on a league's
deal, where a list of everyone would show who is in the club.
"""

from typing import Any

from django.db.models import Q

from accounts.models import User
from games.models import Deal, Game

from ..models import Comparison

#: Of other players' games, and again of the viewer's own.
MOST_COMPARED = 25


def join(*, friend: User, shared: Game) -> None:
    if friend != shared.player and _needs_links(shared.deal):
        Comparison.objects.get_or_create(game=shared, friend=friend)


def is_unseen(*, viewer: User | None, shared: Game) -> bool:
    """Whether the viewer has a result on these cards that the link's sender is not shown."""
    if viewer is None or viewer == shared.player or not _needs_links(shared.deal):
        return False
    own = Game.objects.played().filter(deal=shared.deal, player=viewer, finished_at__isnull=False)
    own = own.with_terms(shared=True)
    return own.exists() and not own.filter(_partners(shared.player, shared)).exists()


def games_to_compare(*, viewer: User | None, shared: Game) -> tuple[list[Game], bool]:
    """The games to list, best first, and whether there are more than those."""
    on_deal = Game.objects.played().filter(deal=shared.deal).select_related("player", "deal")
    on_deal = on_deal.order_by("-score", "milliseconds")
    standing = on_deal.standing().filter(player__is_active=True)
    others = standing.exclude(pk=shared.pk).exclude(player=viewer).with_terms(shared=True)
    if _needs_links(shared.deal):
        # Not those whose links the sender took up: they never gave this viewer theirs.
        friends = Comparison.objects.filter(game__deal=shared.deal, game__player=shared.player)
        known = Q(player__in=friends.values("friend"))
        others = others.filter(known | _partners(viewer, shared) if viewer else known)

    found = [list(games[: MOST_COMPARED + 1]) for games in (others, on_deal.filter(player=viewer))]
    listed = {game for games in found for game in games[:MOST_COMPARED]}
    listed.update(standing.filter(pk=shared.pk))
    return sorted(listed, key=_order), any(len(games) > MOST_COMPARED for games in found)


def inherit(*, guest: User, player: User) -> None:
    already = Comparison.objects.filter(friend=player).values("game")
    Comparison.objects.filter(friend=guest).exclude(game__in=already).update(friend=player)


def as_json(player: User) -> list[dict[str, Any]]:
    """The daily and league deals on which the player took up a friend's link."""
    taken = Comparison.objects.filter(friend=player).select_related("game__deal", "game__player")
    return [
        {
            "variant": game.variant,
            "day": game.deal.day and str(game.deal.day),
            "with": game.player.display_name,
        }
        for game in (each.game for each in taken.order_by("pk"))
    ]


def _needs_links(deal: Deal) -> bool:
    return deal.day is not None or deal.games.with_terms(shared=False).exists()


def _partners(player: User, shared: Game) -> Q:
    """Games by those who took up this player's link to the deal, or whose link the player did."""
    links = Comparison.objects.filter(game__deal=shared.deal)
    return Q(player__in=links.filter(game__player=player).values("friend")) | Q(
        player__in=links.filter(friend=player).values("game__player")
    )


def _order(game: Game) -> tuple[Any, ...]:
    return game.is_discredited, -game.score, game.milliseconds, game.created_at
