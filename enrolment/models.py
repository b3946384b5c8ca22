from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models
from django.utils import timezone

from accounts.models import User


class CardQuerySet(models.QuerySet["Card"]):
    def working(self) -> "CardQuerySet":
        """A keeper has seen the codes, so their cards stop for as long as they are banned."""
        return self.filter(
            player__is_active=True, player__password__startswith=UNUSABLE_PASSWORD_PREFIX
        ).exclude(keeper__is_active=False)


class Card(models.Model):
    """Signs in a player who has no other way. A replacement is a new row."""

    player = models.OneToOneField(User, models.CASCADE, related_name="sign_in_card")
    #: Whoever made the account, and may replace the card.
    keeper = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="cards_kept"
    )
    #: Hashes of the code that is typed, and of the longer key in the QR code.
    code_digest = models.CharField(max_length=64, unique=True, editable=False)
    key_digest = models.CharField(max_length=64, unique=True, editable=False)
    made_at = models.DateTimeField(default=timezone.now, editable=False)

    objects = CardQuerySet.as_manager()

    class Meta:
        verbose_name = "sign-in card"

    def __str__(self) -> str:
        return f"card of {self.player}"


class Place(models.Model):
    """A name on a shared device's list, which signs in with one tap."""

    #: The hash of the device's cookie.
    device = models.CharField(max_length=64)
    card = models.ForeignKey(Card, models.CASCADE, related_name="places")
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "card"], name="listed_once")]

    def __str__(self) -> str:
        return f"place of card {self.card_id}"
