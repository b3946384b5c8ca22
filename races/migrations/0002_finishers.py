import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Finisher",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("series", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("nickname", models.CharField(blank=True, max_length=30)),
                ("state", models.CharField(max_length=8)),
                ("is_banned", models.BooleanField(default=False)),
                ("attempts", models.JSONField()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="racer",
            name="one_seat_in_a_race",
        ),
        migrations.RemoveConstraint(
            model_name="round",
            name="one_round_a_number",
        ),
        migrations.AddField(
            model_name="racer",
            name="is_second",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="is_void",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="racer",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_second", False)),
                fields=("race", "player"),
                name="one_seat_in_a_race",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_void", False)),
                fields=("race", "series", "number"),
                name="one_round_a_number",
            ),
        ),
        migrations.AddField(
            model_name="finisher",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="finishes",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="finisher",
            name="race",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="finishers",
                to="races.race",
            ),
        ),
        migrations.AddConstraint(
            model_name="finisher",
            constraint=models.UniqueConstraint(
                fields=("race", "series", "number"), name="finish_a_race_once"
            ),
        ),
    ]
