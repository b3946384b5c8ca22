"""How a rated game went against the house, and how a rating has moved."""

from typing import Any

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from core.charts import LineChart, Point
from games import engine
from games.house import Outcome, Strength
from games.house_players import PLAYERS
from games.models import Game
from games.terms import Ending
from games.translating import variant_name

from ..models import RatedGame, Rival

CHARTED_GAMES = 60


def counted(game: Game) -> RatedGame | None:
    """None until the game is over and the house has played it. All that is shown starts here."""
    rows = RatedGame.objects.filter(game=game, rating_after__isnull=False)
    return rows.select_related("game").first()


def report(row: RatedGame) -> dict[str, Any]:
    feat = _feat(row)
    return {
        "rivals": [_rival(row, rival) for rival in reversed(row.rivals)],
        "you": {"progress": row.progress, "turned_up": row.turned_up},
        "rating": {"before": round(row.rating_before or 0), "after": round(row.rating_after or 0)},
        "note": _note(row),
    } | ({"feat": feat} if feat else {})


def _rival(row: RatedGame, rival: Rival) -> dict[str, Any]:
    player = PLAYERS[Strength(rival.strength)]
    return {
        "name": player.name,
        "computer": True,
        "strength": rival.strength,
        "title": str(player.title),
        "level": str(player.level),
        "face": player.face,
        "rating": rival.rating,
        "status": Game.Status.WON if rival.won else Game.Status.ENDED,
        "score": rival.score,
        "progress": rival.progress,
        "turned_up": rival.turned_up,
        "text": in_words(rival.outcome),
        "result": row.verdict(rival),
        "replay": reverse("rival-replay", args=[row.pk, rival.strength]),
    }


def in_words(outcome: Outcome) -> str:
    """With the figures that its place goes by."""
    if outcome.won:
        won = ngettext("Won with %(count)s point", "Won with %(count)s points", outcome.score)
        return won % {"count": outcome.score}
    return _("Lost. Cards cleared: %(progress)s, turned up: %(turned_up)s") % outcome._asdict()


def _feat(row: RatedGame) -> dict[str, str] | None:
    game = row.game
    if game.status != Game.Status.WON or game.is_discredited:
        return None
    names = {"game": variant_name(game.rules), "player": game.player.display_name}
    if any(rival.strength == Strength.EXPERT and not rival.won for rival in row.rivals):
        return {
            "code": "beat_the_expert",
            "text": _("You won a deal that the expert lost."),
            "boast": _("%(player)s won a deal of %(game)s that the expert lost.") % names,
        }
    if not any(rival.won for rival in row.rivals):
        return {
            "code": "beat_the_house",
            "text": _("You won a deal that all three computers lost."),
            "boast": _("%(player)s won a deal of %(game)s that three computers lost.") % names,
        }
    return None


def _note(row: RatedGame) -> str | None:
    """Why the rating did not move as the results would suggest."""
    if not row.counts:
        return _("This game does not change your rating.")
    if row.may_gain or not any(row.scores):
        return None
    if row.game.too_fast:
        return _("A game that is faster than a person can play never raises your rating.")
    if row.game.ended_because == Ending.ABANDONED:
        return _("A game that is left unfinished never raises your rating.")
    return _("A loss can raise your rating only if you got somewhere and dealt the whole stock.")


def chart(player: User, variant: engine.Variant) -> LineChart | None:
    rows = RatedGame.objects.filter(
        game__player=player,
        game__variant=variant.slug,
        game__struck=False,
        game__outside_form=False,
        rating_after__isnull=False,
    )
    columns = ("game__finished_at", "game__status", "rating_before", "rating_after")
    latest = list(rows.order_by("-game__finished_at").values_list(*columns)[:CHARTED_GAMES])
    if not latest:
        return None
    points = [
        Point(date_format(when, _("j M")), round(after or 0), status == Game.Status.WON)
        for when, status, _before, after in reversed(latest)
        if when
    ]
    start = Point(_("Before"), round(latest[-1][2] or 0))
    title = _("Rating in %(game)s") % {"game": variant_name(variant)}
    return LineChart(title, [start, *points], mark=_("won"))


def as_json(player: User) -> list[dict[str, Any]]:
    """For the player's export."""
    rows = RatedGame.objects.filter(game__player=player, rating_after__isnull=False)
    columns = rows.order_by("game__finished_at").values_list(
        "pk", "rating_before", "rating_after", "stored_rivals"
    )
    return [
        {"game": str(key), "rating": {"before": before, "after": after}, "rivals": rivals}
        for key, before, after, rivals in columns
    ]
