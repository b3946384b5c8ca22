"""What the flags of earlier releases became."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.models import Game
from games.snapshots import summary
from tests.accounts.people import make_account

#: The kind that each becomes, from what was stored.
STORED = [
    ("solo", {"kind": "solo", "ranked": True}),
    ("solo", {"kind": "solo", "seq": 1}),
    ("strict", {"kind": "solo", "ranked": True, "strict": True, "aids": False, "seq": 1}),
    ("daily", {"kind": "daily", "ranked": True}),
    ("daily", {"kind": "daily", "seq": 1}),
    ("lapsed-daily", {"kind": "daily"}),
    ("offline", {"kind": "practice", "offline": True}),
    ("duel", {"kind": "race", "address": "/duels/ABCDEF/"}),
    ("race", {"kind": "race", "address": "/races/ABCDEF/"}),
    ("league", {"kind": "league"}),
    ("unaided-league", {"kind": "league", "aids": False}),
]


def test_a_stored_game_keeps_its_terms_and_what_the_api_says_of_it(transactional_db):
    player = make_account("Ada")
    before = ("games", "0014_progress")
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    executor.migrate([before])
    old = executor.loader.project_state(before).apps
    usual = {"ranked": False, "seq": 9, "score": 0, "status": "ended", "player_id": player.pk}
    try:
        games = [
            old.get_model("games", "Game").objects.create(
                deal=old.get_model("games", "Deal").objects.create(),
                finished_at=timezone.now(),
                **usual | fields,
            )
            for _, fields in STORED
        ]
    finally:
        MigrationExecutor(connection).migrate(latest)
    for (kind, _), was in zip(STORED, games, strict=True):
        game = Game.objects.get(pk=was.pk)
        said = summary(game)
        assert (game.kind, game.terms.aids) == (kind, was.aids and was.kind != "race")
        assert (said["kind"], said["ranked"], said["strict"]) == (was.kind, was.ranked, was.strict)
    assert Game.objects.results().count() == 3
