from typing import Any

from django.db import migrations


def queue_games(apps: Any, editor: Any) -> None:
    """The house plays these when it has nothing else to do, and each then counts."""
    database = editor.connection.alias
    games = apps.get_model("games", "Game").objects.using(database).filter(kind="strict")
    model = apps.get_model("leaderboards", "RatedGame")
    rows = (model(game_id=key) for key in games.values_list("pk", flat=True))
    model.objects.using(database).bulk_create(rows, batch_size=500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0009_rated_games")]

    operations = [migrations.RunPython(queue_games, migrations.RunPython.noop)]
