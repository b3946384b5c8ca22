from argparse import ArgumentParser
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from ... import made_up

MOST_PLAYERS, MOST_GAMES, MOST_DAYS = 10_000_000, 100_000_000, 3_650


class Command(BaseCommand):
    help = "Fill the database with made-up players and results, for benchmarks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, default=1_000)
        parser.add_argument("--games", type=int, default=10_000)
        parser.add_argument("--days", type=int, default=90, help="how far back the games go")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--no-rankings", action="store_true", help="leave out the rebuild")
        parser.add_argument(
            "--among-real-players", action="store_true", help="run even if the site has players"
        )

    def handle(
        self, *args: Any, players: int, games: int, days: int, verbosity: int, **options: Any
    ) -> None:
        if not (1 <= players <= MOST_PLAYERS and players <= games <= MOST_GAMES):
            raise CommandError(
                f"Ask for 1 to {MOST_PLAYERS:,} players, "
                f"with at least a game each and at most {MOST_GAMES:,} in all."
            )
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS:,}.")
        if made_up.has_real_players() and not options["among_real_players"]:
            raise CommandError(
                "This database has real players, and made-up results would join their boards. "
                "Point SPINNERET_DATA_DIR or DATABASE_URL elsewhere, or pass --among-real-players."
            )
        history = made_up.History(days=days, seed=options["seed"])
        with tqdm(desc="Playing", total=games, unit=" games", disable=not verbosity) as bar:
            history.fill(players=players, games=games, progress=bar.update)
        if not options["no_rankings"]:
            call_command("rebuild_rankings", verbosity=verbosity)
