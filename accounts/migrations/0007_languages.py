from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_mail_headers")]

    operations = [
        migrations.AddField(
            "user", name, models.CharField(blank=True, editable=False, max_length=16)
        )
        for name in ("language", "last_language")
    ]
