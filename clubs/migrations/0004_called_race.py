from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0003_former_results"), ("races", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="club",
            name="race",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=models.SET_NULL,
                related_name="clubs",
                to="races.race",
            ),
        ),
    ]
