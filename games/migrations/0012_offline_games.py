from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_strict_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="offline",
            field=models.BooleanField(default=False),
        ),
    ]
