from typing import Any

from django.db import migrations, models
from django.utils import timezone


def keep_what_was_earned(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    tries = games.filter(kind="daily", ranked=True)
    # Any finished try kept a streak then, and one left unfinished was no loss.
    tries.filter(finished_at__isnull=False).update(keeps_streak=True)
    tries.filter(finished_at=None, deal__sealed_until__lte=timezone.now()).update(ranked=False)
    asked_about = games.filter(questions__isnull=False)
    asked_about.exclude(status="ended").update(coached=True)
    asked_about.filter(status="ended").update(reviewed=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0007_fair_results")]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished_at", None), ("kind", "daily"), ("ranked", True)),
                fields=["deal"],
                name="game_open_daily",
            ),
        ),
        migrations.RunPython(keep_what_was_earned, migrations.RunPython.noop),
    ]
