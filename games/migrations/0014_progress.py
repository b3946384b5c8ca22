from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_deal_number"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="progress",
            field=models.PositiveSmallIntegerField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turned_up",
            field=models.PositiveSmallIntegerField(blank=True, editable=False, null=True),
        ),
    ]
