from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("clubs", "0005_link_races")]

    operations = [
        migrations.RemoveField(model_name="club", name="race_address"),
        migrations.RemoveField(model_name="club", name="race_called_at"),
    ]
