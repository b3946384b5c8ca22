from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_drop_flags")]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("ends_at__isnull", False), ("finished_at", None)),
                fields=["ends_at"],
                name="game_open_deadline",
            ),
        ),
    ]
