"""What a finished game means to its player: their rank, their run of wins, and the rest."""

from collections.abc import Iterator

from django.contrib.humanize.templatetags.humanize import intcomma
from django.urls import reverse
from django.utils.translation import gettext_lazy, ngettext

from clubs.services.highlights import highlights as in_clubs
from core.templatetags.figures import place
from games import days
from games.models import Game
from games.services.highlights import CODES, Highlight
from games.services.highlights import highlights as of_the_game
from quests.words import earned_by_quest

from .. import results
from ..boards import Leaderboard, Period, candidates
from ..levels import showing
from ..models import Entry, Record
from . import ranking

#: The boards to tell of, best first, each with its words for a member and for a guest.
_RANKS = {
    Period.DAILY: (
        gettext_lazy("You are %(rank)s of %(players)s on this daily deal."),
        gettext_lazy("This would be %(rank)s on this daily deal."),
    ),
    Period.ALL_TIME: (
        gettext_lazy("You are %(rank)s of %(players)s, of all time."),
        gettext_lazy("This would be %(rank)s of all time."),
    ),
    Period.WEEK: (
        gettext_lazy("You are %(rank)s of %(players)s this week."),
        gettext_lazy("This would be %(rank)s this week."),
    ),
    Period.TODAY: (
        gettext_lazy("You are %(rank)s of %(players)s today."),
        gettext_lazy("This would be %(rank)s today."),
    ),
}


def highlights(game: Game) -> list[Highlight]:
    if game.is_playing:
        return []
    found = [*of_the_game(game), *_on_the_boards(game), *in_clubs(game), *_earned(game)]
    return sorted(found, key=lambda each: (each.falls_short, CODES.index(each.code)))


def _earned(game: Game) -> Iterator[Highlight]:
    """One line for all the things to collect, unless the player has hidden them."""
    if not showing.is_shown(game.player):
        return
    of_quest = list(earned_by_quest(game))
    if sentences := [*showing.earned_by(game.player, game.pk), *of_quest]:
        section = "badges" if of_quest else "achievements"
        yield Highlight("earned", " ".join(sentences), f"{reverse('my-profile')}#{section}")


def _on_the_boards(game: Game) -> Iterator[Highlight]:
    result = next(results.read(results.counted(pk=game.pk)), None)
    if result is None:
        return
    if result.won or result.is_daily:
        yield from _rank(game, result)
    record = Record.objects.filter(player=game.player, variant=game.variant, unaided=False).first()
    if record and record.streak > 1 and record.last_played == game.finished_at:
        text = ngettext("%(count)s win in a row.", "%(count)s wins in a row.", record.streak)
        yield Highlight("streak", text % {"count": intcomma(record.streak)})


def _rank(game: Game, result: results.Result) -> Iterator[Highlight]:
    """On the first board where this game is the player's row, or would be if they signed up."""
    is_guest = game.player.is_guest
    bests = {best.board: best for best in candidates(result, days.today())}
    for period, words in _RANKS.items():
        board = Leaderboard(game.variant, period, result.day, bots=result.by_bot)
        row = Entry.objects.filter(board=board.key, player=game.player, game=game)
        if board.key in bests and (is_guest or row.exists()):
            rank, players = ranking.place_of(board=board, best=bests[board.key])
            text = words[is_guest] % {"rank": place(rank), "players": intcomma(players)}
            day = f"&day={result.day}" if period == Period.DAILY else ""
            page = reverse("leaderboard", args=[game.rules])
            yield Highlight("rank", text, f"{page}?period={period}{day}")
            return
