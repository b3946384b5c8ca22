"""Where a game has put its player among their club."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from core.templatetags import figures
from games.models import Game
from games.services.highlights import Highlight

from ..models import League
from . import members, overview, standings

MOST_CLUBS = 2


def highlights(game: Game) -> Iterator[Highlight]:
    if game.terms.name == "league":
        yield from _in_the_league(game)
    elif game.kind == Game.Kind.DAILY:
        yield from _on_the_daily_deal(game)


def _in_the_league(game: Game) -> Iterator[Highlight]:
    own_clubs = members.of_player(game.player).values("club")
    for league in League.objects.filter(weeks__deals__deal=game.deal_id, club__in=own_clubs):
        rows = standings.table(league)
        for row in rows:
            if row.player_id == game.player_id:
                text = _("You are %(rank)s of %(players)s in the league’s table.")
                place = {"rank": figures.place(row.rank), "players": len(rows)}
                yield Highlight("club", text % place, league.get_absolute_url())


def _on_the_daily_deal(game: Game) -> Iterator[Highlight]:
    for member in members.of_player(game.player)[:MOST_CLUBS]:
        on_deal = overview.daily_results(member.club).filter(deal=game.deal_id)
        games = list(on_deal.values_list("pk", flat=True))
        if game.pk in games:
            text = _("You are %(rank)s of %(players)s in %(club)s.") % {
                "rank": figures.place(games.index(game.pk) + 1),
                "players": len(games),
                "club": member.club.name,
            }
            yield Highlight("club", text, member.club.get_absolute_url())
