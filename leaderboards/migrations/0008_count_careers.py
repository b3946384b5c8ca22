from typing import Any

from django.db import migrations

#: The job that counts pending results then works out each player's level and achievements.
MARK_PLAYERS = """
    INSERT INTO leaderboards_pendingresult (player_id)
    SELECT player_id FROM games_game WHERE finished_at IS NOT NULL
    UNION SELECT player_id FROM {attempts} WHERE finished_at IS NOT NULL
"""


def mark_players(apps: Any, editor: Any) -> None:
    attempts = apps.get_model("puzzles", "Attempt")._meta.db_table
    editor.execute(MARK_PLAYERS.format(attempts=editor.quote_name(attempts)))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_quests"),
        ("leaderboards", "0007_careers"),
        ("puzzles", "0001_initial"),
    ]

    operations = [migrations.RunPython(mark_players, migrations.RunPython.noop)]
