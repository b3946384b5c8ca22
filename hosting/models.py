from django.db import models


class OwnerLink(models.Model):
    """A link that a server has printed, which makes the owner's account. Only its hash is kept."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"owner link {self.pk}"
