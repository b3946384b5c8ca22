from typing import Any

import django.utils.timezone
from django.db import migrations, models

import accounts.models
import accounts.names


def fill_name_keys(apps: Any, schema_editor: Any) -> None:
    for player in apps.get_model("accounts", "User").objects.all():
        player.save(update_fields=["name_key"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_hidden_profiles")]

    operations = [
        migrations.AlterModelOptions("user", {"verbose_name": "player"}),
        migrations.AlterModelManagers("user", [("objects", accounts.models.Players())]),
        migrations.AlterField(
            "user",
            "username",
            models.CharField(
                "name",
                max_length=150,
                unique=True,
                validators=[accounts.names.validate_name],
                error_messages={"unique": "That name is taken, or looks too like one that is."},
            ),
        ),
        migrations.AddField(
            "user",
            "last_seen",
            models.DateField(default=django.utils.timezone.localdate, editable=False),
        ),
        migrations.AddField(
            "user", "guest_session", models.CharField(blank=True, editable=False, max_length=40)
        ),
        migrations.AddField(
            "user",
            "name_key",
            accounts.models.NameKeyField(default="", editable=False),
            preserve_default=False,
        ),
        migrations.RunPython(fill_name_keys, migrations.RunPython.noop),
        migrations.AlterField(
            "user", "name_key", accounts.models.NameKeyField(editable=False, unique=True)
        ),
    ]
