"""Results made to order, and ways to read what was derived from them."""

from collections import Counter
from datetime import UTC, datetime

from django.utils import timezone

from accounts.models import User
from games import days
from games.engine import VARIANTS
from games.models import Deal, Game
from games.services import daily
from games.signals import game_finished, results_changed
from leaderboards.boards import Leaderboard, Period
from leaderboards.models import Career, Entry, Record, Tally
from leaderboards.services import ranking
from puzzles.models import Attempt, Puzzle
from puzzles.signals import puzzle_solved
from tests.support.api import Player

#: A Wednesday.
NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


def user(name, **fields):
    return User.objects.get_or_create(username=name, defaults=fields)[0]


def signed_in(name):
    player = Player()
    player.client.force_login(user(name))
    return player


def finish(name, score=500, *, seconds=60, won=False, at=None, day=None, tell=True, **fields):
    """A finished game. With a `day`, it is on that day's daily deal."""
    variant = fields.pop("variant", "spider-1")
    kind = "strict" if fields.pop("strict", False) else "solo"
    deal = daily.deal_of(VARIANTS[variant], day) if day else Deal.objects.create(variant=variant)
    game = Game.objects.create(
        player=user(name),
        deal=deal,
        variant=variant,
        score=score,
        milliseconds=seconds * 1000,
        status="won" if won else "ended",
        finished_at=at or timezone.now(),
        **{"kind": "daily" if day else kind, "seq": 2} | fields,
    )
    if tell:
        announce(game)
    return game


def announce(game):
    game_finished.send(Game, game=game)


def solve(name, *, rating=1000, at=None):
    puzzle = Puzzle.objects.create(piles={}, length=1, live=[], rating=rating, deviation=100)
    attempt = Attempt.objects.create(
        player=user(name),
        puzzle=puzzle,
        result="solved",
        puzzle_rating=rating,
        finished_at=at or timezone.now(),
    )
    puzzle_solved.send(Game, attempt=attempt)


def strike(game, struck=True):
    Game.objects.filter(pk=game.pk).update(struck=struck)
    results_changed.send(Game, player_id=game.player_id)


def page(period="all-time", *, day=None, unaided=False, variant="spider-1", viewer=None, **more):
    board = Leaderboard(variant, Period(period), day or days.today(), unaided)
    return ranking.page_of(board=board, viewer=viewer and user(viewer), **more)


def listed(*args, **options):
    return [(row.player, row.score) for row in page(*args, **options).rows]


def record(name, *, unaided=False, variant="spider-1"):
    return Record.objects.get(player__username=name, variant=variant, unaided=unaided)


def career(name):
    return Career.objects.filter(player__username=name).first() or Career()


def careers():
    return list(Career.objects.order_by("pk").values())


def derived():
    """Every derived row, without its id."""
    tables = (Entry.objects.all(), Record.objects.all(), Tally.objects.exclude(players=0))
    return [{row[1:] for row in table.values_list()} for table in tables]


def forget_everything():
    for model in (Entry, Record, Tally):
        model.objects.all().delete()


def tallies_are_right():
    kept = Tally.objects.exclude(players=0).values_list("board", "score", "players")
    counted = Counter(Entry.objects.values_list("board", "score"))
    return {(board, score): players for board, score, players in kept} == counted
