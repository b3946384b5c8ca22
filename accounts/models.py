from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from core.text import one_line

from . import names


class NameKeyField(models.TextField):
    """Follows the name. Being a field's work, this happens in `bulk_create` as in `save`."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = model_instance.name_key = names.name_key(model_instance.username)
        return key


class LookKeyField(models.TextField):
    """Follows the name too, and is empty unless it differs from the name's key."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        name = model_instance.username
        key = model_instance.look_key = "".join(names.keys(name) - {names.name_key(name)})
        return key


class Players(UserManager["User"]):
    def guests(self) -> models.QuerySet["User"]:
        return self.filter(is_guest=True)

    def with_profile(self) -> models.QuerySet["User"]:
        """`User.has_profile`, for the database."""
        return self.filter(is_active=True, is_guest=False, profile_hidden=False)

    def named(self, name: str) -> models.QuerySet["User"]:
        """The account with this name or one that looks like it. There is at most one."""
        # PostgreSQL refuses even to look for a NUL.
        if "\0" in name:
            return self.none()
        return self.filter(name_key=names.name_key(one_line(name)), is_guest=False)

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(AbstractUser):
    """A player. A guest is one who cannot sign in, and is known only by their session."""

    username = models.CharField(
        "name",
        max_length=150,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": names.TAKEN},
    )
    name_key = NameKeyField(unique=True, editable=False)
    look_key = LookKeyField(blank=True, editable=False, db_index=True)
    is_guest = models.BooleanField(default=False)
    #: Whether they have played by token. It is for good: they are ranked only among bots.
    is_bot = models.BooleanField(default=False, editable=False)
    #: For a guest: the day of their last request, and the session to clear away with them.
    last_seen = models.DateField(default=timezone.localdate, editable=False)
    guest_session = models.CharField(max_length=40, blank=True, editable=False)
    #: Only the player and staff may see their profile, and nothing links to it or their replays.
    profile_hidden = models.BooleanField(default=False)
    #: Only the choices that the player has made; `preferences_of` adds the defaults.
    preferences = models.JSONField(default=dict, blank=True)
    #: A language's code or "auto", once the player has chosen.
    language = models.CharField(max_length=16, blank=True, editable=False)
    #: The language in which an account last read a page, for its email if it has chosen none.
    last_language = models.CharField(max_length=16, blank=True, editable=False)
    #: The zone in which they last opened a quest, which says when their day ends.
    time_zone = models.CharField(max_length=64, blank=True, default="", editable=False)

    objects: ClassVar[Players] = Players()

    class Meta:
        verbose_name = "player"

    def save(self, **options: Any) -> None:
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "name_key", "look_key"]
        # allauth looks an address up in lower case, however the account was made.
        self.email = self.email.lower()
        super().save(**options)

    @classmethod
    def normalize_username(cls, username: Any) -> str:
        return " ".join(super().normalize_username(username).split())

    @property
    def display_name(self) -> str:
        return _("Guest") if self.is_guest else self.username

    @property
    def has_profile(self) -> bool:
        """Whether others may see their profile, and so whether anything may link to it."""
        return self.is_active and not (self.is_guest or self.profile_hidden)

    @property
    def profile_url(self) -> str:
        return reverse("profile", args=[self.username]) if self.has_profile else ""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    def lock(self) -> None:
        """Make this player's other requests that ask the same wait until the transaction ends."""
        User.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()

    def check_new_name(self, name: str) -> str:
        """The name as it would be stored, if this player may take it."""
        name = self.normalize_username(name)
        names.validate_name(name)
        if names.is_reserved(name):
            raise ValidationError(_("That name is kept for the site’s own use."))
        keys = names.keys(name)
        alike = models.Q(name_key__in=keys) | models.Q(look_key__in=keys)
        if User.objects.filter(alike).exclude(pk=self.pk).exists():
            raise ValidationError(names.TAKEN)
        return name


class SiteSettings(models.Model):
    """What the owner has chosen. There is at most one row, which `site.py` reads and writes."""

    name = models.CharField(max_length=30, default="Spinneret")
    announcement = models.CharField(max_length=200, blank=True)
    sign_up = models.CharField(max_length=10, default="open")
    is_private = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class ResetLink(models.Model):
    """The last link that was made by hand to reset a player's password. The link is not stored."""

    player = models.OneToOneField(User, models.CASCADE, related_name="reset_link")
    made_at = models.DateTimeField()
    #: A hash of all that the link is signed over, so it differs once the link has stopped working.
    fingerprint = models.CharField(max_length=64)
    #: Links are signed over this too, so a change to it ends them all.
    revoked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"reset link of {self.player_id}"


class Invitation(models.Model):
    """Lets its holder sign up, on a site that is by invitation. Only its code's hash is kept."""

    digest = models.CharField(max_length=64, unique=True)
    #: Whom it is for, in its maker's words.
    note = models.CharField(max_length=100, blank=True)
    #: Nobody, if it came from the command line.
    made_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="invitations_made")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    uses_left = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.note


class OutgoingMail(models.Model):
    """An email that has yet to be sent. The row goes as soon as it has been."""

    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    to = models.TextField()
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["due_at"]

    def __str__(self) -> str:
        return self.subject


class Notice(models.Model):
    """One entry in a player's inbox. It is worded when it is shown, in the reader's language."""

    player = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=50)
    #: Names the event, so that it is told once and can be withdrawn from everybody.
    key = models.CharField(max_length=200)
    url = models.TextField()
    params = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True)
    read_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="notice_once")]
        indexes = [models.Index(fields=["key"], name="notice_by_key")]

    def __str__(self) -> str:
        return f"{self.key} for {self.player_id}"
