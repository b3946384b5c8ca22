"""Made-up players and results, for benchmarks.

The rows are as large as real ones, but the games were never played and have no log of actions.
"""

import random
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from games import engine
from games.engine import notation
from games.models import Game
from games.services import daily, dealing

from . import bulk

#: A password that starts with `!` matches nothing, so this both marks and locks the account.
MARK = "!made-up"

_PLAYERS_AT_ONCE = 500
_DAILY_SHARE = 0.2
_LEVELS = [level.slug for level in engine.SPIDER_LEVELS]
#: Most games are of the easiest level, which makes one board nearly as long as the list of players.
_POPULARITY = dict.fromkeys(engine.VARIANTS, 0.4) | dict(zip(_LEVELS, (60, 22, 10), strict=True))
_NAMES = ["amber", "brisk", "calm", "deft", "keen", "lucky", "quiet", "sly", "steady", "wry"]
_FIELDS = [field.attname for field in Game._meta.fields]


def has_real_players() -> bool:
    return User.objects.exclude(password=MARK).exists()


class History:
    def __init__(self, *, days: int, seed: int) -> None:
        self.days = days
        self.now = timezone.now()
        self.random = random.Random(seed)  # noqa: S311
        self.templates: dict[tuple[str, date | None], dict[str, Any]] = {}

    def fill(self, *, players: int, games: int, progress: Callable[[int], object]) -> None:
        # As on a real site, a few players play most of the games.
        keenness = [self.random.lognormvariate(0, 1) for _ in range(players)]
        extra = Counter(self.random.choices(range(players), keenness, k=games - players))
        last = User.objects.order_by("pk").values_list("pk", flat=True).last() or 0
        for start in range(0, players, _PLAYERS_AT_ONCE):
            numbers = range(start, min(start + _PLAYERS_AT_ONCE, players))
            with transaction.atomic():
                users = User.objects.bulk_create(self._player(last + 1 + n) for n in numbers)
                rows = [
                    [game[name] for name in _FIELDS]
                    for number, user in zip(numbers, users, strict=True)
                    for game in self._games(user.pk, 1 + extra[number])
                ]
                bulk.insert(Game, _FIELDS, rows)
            progress(len(rows))
        if connection.vendor == "postgresql":
            # Until it has counted them, it plans as for empty tables, and a join takes minutes.
            with connection.cursor() as cursor:
                cursor.execute("ANALYZE accounts_user, games_deal, games_game")

    def _player(self, number: int) -> User:
        name = f"{self.random.choice(_NAMES)}-{number}"
        return User(username=name, password=MARK, date_joined=self.now - timedelta(self.days))

    def _games(self, player_id: int, count: int) -> Iterator[dict[str, Any]]:
        chance = self.random
        skill, aid = chance.betavariate(2, 3), chance.random()
        dailies = set()
        for slug in chance.choices(list(_POPULARITY), list(_POPULARITY.values()), k=count):
            finished_at = self.now - timedelta(self.days * chance.random())
            day: date | None = finished_at.astimezone(UTC).date()
            if slug not in _LEVELS or (slug, day) in dailies or chance.random() > _DAILY_SHARE:
                day = None
            dailies.add((slug, day))
            outcome = self._outcome(chance.random() < skill, chance.random() < aid, finished_at)
            # Ids in order are written much faster, and cost the same to read.
            game_id = uuid.UUID(int=player_id << 96 | chance.getrandbits(96))
            yield self._template(slug, day) | outcome | {"id": game_id, "player_id": player_id}

    def _outcome(self, won: bool, aided: bool, finished_at: datetime) -> dict[str, Any]:
        chance = self.random
        moves = 90 + int(chance.gammavariate(4, 18)) if won else chance.randint(1, 160)
        earned = 1020 if won else min(moves * 5, chance.randint(0, 600))
        milliseconds = int(moves * chance.uniform(1500, 6000))
        return {
            "status": (Game.Status.WON if won else Game.Status.ENDED).value,
            "score": 500 + earned - moves,
            "seq": moves + 1,
            "moves": moves,
            "undos": chance.randint(0, moves // 10) if aided else 0,
            "hints": chance.randint(0, 4) if aided else 0,
            "milliseconds": milliseconds,
            "created_at": finished_at - timedelta(milliseconds=milliseconds),
            "finished_at": finished_at,
        }

    def _template(self, slug: str, day: date | None) -> dict[str, Any]:
        """The columns of a new game on that day's deal, or on the one that solo games share."""
        if (slug, day) not in self.templates:
            variant = engine.VARIANTS[slug]
            deal = daily.deal_of(variant, day) if day else dealing.make_deal(variant)
            kind = Game.Kind.DAILY if day else Game.Kind.SOLO
            game = Game(deal=deal, variant=slug, kind=kind.value)
            game.stored_position = notation.write_position(engine.opening(variant, deal.cards))
            self.templates[slug, day] = {name: getattr(game, name) for name in _FIELDS}
        return self.templates[slug, day]
