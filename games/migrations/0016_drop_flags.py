from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0015_terms")]

    operations = [
        migrations.RemoveIndex(model_name="game", name="game_open_daily"),
        migrations.RemoveIndex(model_name="game", name="game_open_strict"),
        migrations.RemoveField(model_name="game", name="aids"),
        migrations.RemoveField(model_name="game", name="offline"),
        migrations.RemoveField(model_name="game", name="ranked"),
        migrations.RemoveField(model_name="game", name="strict"),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished_at", None), ("kind", "daily")),
                fields=["deal"],
                name="game_open_daily",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished_at", None), ("kind", "strict")),
                fields=["created_at"],
                name="game_open_strict",
            ),
        ),
    ]
