import hashlib
import secrets
import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from . import engine
from .engine import notation
from .goals import Goal, read_goal
from .terms import TERMS, Ending, Kind, Terms, kind_choices, kinds


def new_salt() -> str:
    return secrets.token_hex(16)


class Difficulty(models.TextChoices):
    EASY = "easy", pgettext_lazy("difficulty", "Easy")
    MEDIUM = "medium", pgettext_lazy("difficulty", "Medium")
    HARD = "hard", pgettext_lazy("difficulty", "Hard")


class Deal(models.Model):
    """The cards of a game in dealing order. Several games may be played on one deal."""

    variant = models.CharField(max_length=32)
    deck = models.TextField(editable=False)
    salt = models.CharField(max_length=32, default=new_salt, editable=False)
    #: The UTC day whose daily deal this is, if it is one.
    day = models.DateField(null=True, blank=True)
    #: The number by which players know these cards, if they were asked for by it.
    number = models.PositiveIntegerField(null=True, blank=True, editable=False)
    #: Until then others are playing these cards in earnest, so nobody may look them up.
    sealed_until = models.DateTimeField(null=True, blank=True)

    #: These are empty unless the solver has won the deal. `PooledDeal` describes them.
    solution = models.TextField(blank=True, editable=False)
    par = models.IntegerField(null=True, blank=True)
    effort = models.PositiveBigIntegerField(null=True, blank=True)
    difficulty = models.CharField(max_length=8, choices=Difficulty, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["sealed_until"], condition=Q(sealed_until__isnull=False), name="deal_sealed"
            ),
            models.Index(fields=["day"], condition=Q(day__isnull=False), name="deal_by_day"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["variant", "day"], condition=Q(day__isnull=False), name="one_deal_a_day"
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.deck_hash[:8]}"

    @property
    def cards(self) -> engine.Cards:
        return notation.read_cards(self.deck)

    @property
    def is_proven(self) -> bool:
        return self.par is not None

    @property
    def is_sealed(self) -> bool:
        return self.sealed_until is not None and timezone.now() < self.sealed_until

    @property
    def deck_hash(self) -> str:
        """Shown from the start, so that a player can check later that no card was changed."""
        return hashlib.sha256(f"{self.salt} {self.deck}".encode()).hexdigest()


class PooledDeal(models.Model):
    """A deal that the solver has won and nobody has seen. Taking it makes a `Deal` of it."""

    variant = models.CharField(max_length=32, db_index=True)
    deck = models.TextField(editable=False)
    #: The plays that win it, and the score that they end on.
    solution = models.TextField(editable=False)
    par = models.IntegerField()
    #: How many positions the solver looked at to find a win.
    effort = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"pooled {self.variant} deal"


# No card was moved: there is no action, or only the one that gave the game up.
_UNMOVED = Q(seq__lte=1, undo_seq=0)
_UNTOUCHED = _UNMOVED & ~Q(kind__in=kinds(strict=True))
OPEN_DAILY = Q(kind="daily", finished_at=None)
OPEN_DEADLINE = Q(ends_at__isnull=False, finished_at=None)
OPEN_STRICT = Q(kind="strict", finished_at=None)
DONE_QUEST = Q(kind="quest", status="won")


class GameQuerySet(models.QuerySet["Game"]):
    def with_terms(self, **terms: object) -> "GameQuerySet":
        return self.filter(kind__in=kinds(**terms))

    def untouched(self) -> "GameQuerySet":
        return self.filter(_UNTOUCHED)

    def played(self) -> "GameQuerySet":
        return self.exclude(_UNTOUCHED)

    def standing(self) -> "GameQuerySet":
        """Of any kind: played, finished, and not struck."""
        return self.played().filter(finished_at__isnull=False, struck=False)

    def results(self) -> "GameQuerySet":
        """The finished games that count, from which every statistic and ranking derives."""
        # A loss stays a loss, or a flurry of idle moves would be a way to avoid one.
        return self.standing().with_terms(ranks=True).exclude(too_fast=True, status=Game.Status.WON)


class Game(models.Model):
    """One player's go at a deal.

    The deal and the log of actions are the truth. The position and the counts are kept here too,
    so that a move need never read the log.
    """

    class Status(models.TextChoices):
        PLAYING = "playing"
        WON = "won"
        ENDED = "ended"

    Kind = Kind

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="games", db_index=False
    )
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    variant = models.CharField(max_length=32)
    kind = models.CharField(max_length=16, choices=kind_choices)
    #: Whether it is a strict game that a guest brought to an account whose form had begun.
    outside_form = models.BooleanField(default=False)
    #: Set by staff, to take a result off the boards and out of the statistics.
    struck = models.BooleanField(default=False)
    #: Whether it ended sooner after its deal was shown than a person could have played it.
    too_fast = models.BooleanField(default=False)
    #: Whether the coach was asked about its cards while it was under way.
    coached = models.BooleanField(default=False)
    #: Whether its review was asked for. That is help with any later game on its cards.
    reviewed = models.BooleanField(default=False)
    #: Whether it keeps the day of its daily deal or quest in the player's streak.
    keeps_streak = models.BooleanField(default=False)
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    #: An `Ending`, if it was ended from outside.
    ended_because = models.CharField(max_length=16, blank=True, default="")

    seq = models.PositiveIntegerField(default=0)
    stored_position = models.TextField(editable=False)
    #: The `seq` of the action that Undo would take back, or 0.
    undo_seq = models.PositiveIntegerField(default=0)
    score = models.IntegerField()
    #: Moves and undos: the actions that cost a point.
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    hints = models.PositiveIntegerField(default=0)
    #: A league game's cards home and cards turned up when it ended, so that no table parses it.
    progress = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    turned_up = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)

    #: A quest's day, goal and how much of the limit is used, here so that a move reads no more.
    quest_day = models.DateField(null=True, blank=True, editable=False)
    stored_goal = models.CharField(max_length=32, blank=True, default="", editable=False)
    spent = models.PositiveSmallIntegerField(default=0, editable=False)

    #: Time played up to `clock_at`, which is null until the first action.
    milliseconds = models.PositiveBigIntegerField(default=0)
    clock_at = models.DateTimeField(null=True, blank=True)
    clock_running = models.BooleanField(default=False)

    starts_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    #: The page on which it is played, if that is not the plain table.
    address = models.CharField(max_length=100, blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    #: When its player last dealt or opened it. A table resumes the latest.
    chosen_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    #: Spares a move from reading back the position that it has just written.
    _last_stored: tuple[str, engine.Position] | None = None

    class Meta:
        indexes = [
            models.Index(fields=["player", "finished_at"], name="game_by_player"),
            models.Index(fields=["created_at"], condition=_UNMOVED, name="game_untouched"),
            models.Index(fields=["deal"], condition=OPEN_DAILY, name="game_open_daily"),
            models.Index(fields=["created_at"], condition=OPEN_STRICT, name="game_open_strict"),
            models.Index(fields=["ends_at"], condition=OPEN_DEADLINE, name="game_open_deadline"),
            models.Index(
                fields=["player", "quest_day"], condition=DONE_QUEST, name="game_done_quest"
            ),
            models.Index(
                fields=["player", "finished_at"], condition=Q(keeps_streak=True), name="game_streak"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["deal", "player"], condition=Q(kind="daily"), name="one_try_at_a_daily"
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} game {self.id}"

    def get_absolute_url(self) -> str:
        return self.address or reverse("game", args=[self.id])

    @property
    def rules(self) -> engine.Variant:
        return engine.VARIANTS[self.variant]

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def terms(self) -> Terms:
        return TERMS[self.kind]

    @property
    def goal(self) -> Goal | None:
        return read_goal(self.stored_goal) if self.stored_goal else None

    @property
    def ending(self) -> str:
        return str(Ending(self.ended_because).label) if self.ended_because else ""

    @property
    def has_started(self) -> bool:
        return self.starts_at is None or self.starts_at <= timezone.now()

    @property
    def is_public(self) -> bool:
        """Whether its cards may be shown, to its player or to anybody else."""
        return not (self.is_playing or self.deal.is_sealed)

    @property
    def is_played(self) -> bool:
        return self.terms.strict or self.seq > 1 or self.undo_seq > 0

    @property
    def is_lost(self) -> bool:
        return self.status == self.Status.ENDED and self.is_played

    @property
    def why_unranked(self) -> str | None:
        """None if the result has a place on the boards, or still can have."""
        if self.struck:
            return "struck"
        if self.too_fast:
            return "too_fast"
        # A game given up before any card was moved counts for nothing.
        if self.terms.ranks and (self.is_playing or self.is_played) and not self.is_overdue:
            return None
        return "coached" if self.coached else "practice"

    @property
    def is_removed(self) -> bool:
        """Whether staff struck the result or banned its player, so that no page shows its score."""
        return self.struck or not self.player.is_active

    @property
    def is_discredited(self) -> bool:
        """Whether no page may boast of the result."""
        return self.too_fast or self.is_removed

    @property
    def is_in_streak(self) -> bool:
        return self.keeps_streak and not self.struck

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def is_overdue(self) -> bool:
        """Whether this is a try at a daily deal that has run out of time."""
        return self.kind == Kind.DAILY and self.is_playing and not self.deal.is_sealed

    @property
    def position(self) -> engine.Position:
        if self._last_stored and self._last_stored[0] is self.stored_position:
            return self._last_stored[1]
        return notation.read_position(self.rules, self.stored_position)

    @position.setter
    def position(self, position: engine.Position) -> None:
        self.stored_position = notation.write_position(position)
        self.score = position.score
        self._last_stored = self.stored_position, position


class LoggedAction(models.Model):
    """One entry of a game's log. Entries are added, and never changed."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log", db_index=False)
    seq = models.PositiveIntegerField()
    action = models.CharField(max_length=24)
    client_id = models.CharField(max_length=64, blank=True)
    #: The game's clock when the action arrived.
    milliseconds = models.PositiveBigIntegerField()
    #: For a move or a deal: the steps that it took, and the game's `undo_seq` before it. These
    #: chain the standing plays into a stack, so that an undo reads just one row.
    change = models.TextField(blank=True)
    undo_seq = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_action_a_seq")]

    def __str__(self) -> str:
        return f"{self.seq}. {self.action}"


class Favourite(models.Model):
    """A variant that a player has starred."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="favourites", db_index=False
    )
    variant = models.CharField(max_length=32)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_star_a_variant")
        ]

    def __str__(self) -> str:
        return self.variant
