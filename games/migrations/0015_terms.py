from typing import Any

import django.utils.timezone
from django.db import migrations, models
from django.db.models import F

import games.terms


def fold_flags_into_kinds(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.filter(kind="solo", strict=True).update(kind="strict")
    games.filter(offline=True).update(kind="offline")
    games.filter(kind="league", aids=False).update(kind="unaided-league")
    games.filter(kind="race").exclude(address__contains="/races/").update(kind="duel")
    # The first release took a game's rank away and left its kind.
    unranked = games.filter(ranked=False).exclude(status="ended", seq__lte=1, undo_seq=0)
    unranked.filter(kind="daily").update(kind="lapsed-daily")
    games.filter(finished_at=None).update(chosen_at=F("created_at"))


class Migration(migrations.Migration):
    dependencies = [("games", "0014_progress")]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(choices=games.terms.kind_choices, max_length=16),
        ),
        migrations.AddField(
            model_name="game",
            name="chosen_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="game",
            name="ended_because",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.RunPython(fold_flags_into_kinds, migrations.RunPython.noop),
    ]
