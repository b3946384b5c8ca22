from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A player. A guest is one who cannot sign in, and is known only by their session."""

    is_guest = models.BooleanField(default=False)
    #: Only the player and staff may see their profile, and nothing links to it or their replays.
    profile_hidden = models.BooleanField(default=False)
    #: Only the choices that the player has made; `preferences_of` adds the defaults.
    preferences = models.JSONField(default=dict, blank=True)

    @property
    def display_name(self) -> str:
        return "Guest" if self.is_guest else self.username
