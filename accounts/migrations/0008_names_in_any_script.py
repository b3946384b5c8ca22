from typing import Any

from django.db import migrations

import accounts.models
from accounts import names


def refresh_keys(apps: Any, schema_editor: Any) -> None:
    """A Latin name's key has not changed. Any other was given outside the site's own forms."""
    players = apps.get_model("accounts", "User").objects
    for player in players.filter(name_key__regex=r"[^ -~]").order_by("pk"):
        others = players.exclude(pk=player.pk)
        if not others.filter(name_key=names.name_key(player.username)).exists():
            player.save(update_fields=["name_key", "look_key"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_languages")]

    operations = [
        migrations.AddField(
            "user",
            "look_key",
            accounts.models.LookKeyField(blank=True, db_index=True, editable=False),
        ),
        migrations.RunPython(refresh_keys, migrations.RunPython.noop),
    ]
