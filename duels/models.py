import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from core.ratings import PlayerRating
from games import engine, expert, house
from games.house_players import PLAYERS, HousePlayer
from games.models import Game

#: The usual game: that of every online or rated duel.
VARIANT = "spider-1"
#: The time limits that players may choose between, in seconds.
SHORTEST, LONGEST = 5, 3_600
#: How long an invitation waits for an answer.
INVITATION_LIFE = timedelta(hours=1)
#: How long an accepted duel waits for the player who is being called.
CALL_LIFE = timedelta(minutes=10)
#: How long a recorded duel waits for its second player.
RECORDING_LIFE = timedelta(days=7)


#: Who plays at each strength. In the games that the expert plays, it takes the hardest.
COMPUTERS = {
    "easy": house.Strength.BEGINNER,
    "medium": house.Strength.MIDDLING,
    "hard": house.Strength.HINT,
}


class Terms(NamedTuple):
    """A duel's game and time limit. The defaults are the usual ones, which alone can be rated."""

    variant: str = VARIANT
    seconds: int | None = None

    @property
    def are_usual(self) -> bool:
        return self == USUAL


USUAL = Terms()


def new_code() -> str:
    return secrets.token_urlsafe(12)


class DuelQuerySet(models.QuerySet["Duel"]):
    def waiting(self) -> "DuelQuerySet":
        return self.filter(state=Duel.State.WAITING)

    def searches(self) -> "DuelQuerySet":
        """The queue. An online duel's rematch can wait too, but has both its players."""
        return self.waiting().filter(mode=Duel.Mode.ONLINE, called_at=None, recorded=False)

    def recordings(self) -> "DuelQuerySet":
        """Those that are on offer to a second player."""
        return self.waiting().filter(offered_at__gte=timezone.now() - RECORDING_LIFE)

    def turns_of(self, player: User) -> "DuelQuerySet":
        """The recordings that were made for this player."""
        return self.recordings().filter(invited=player).without_blocks(player)

    def without_blocks(self, player: User) -> "DuelQuerySet":
        blocked = Block.objects.filter(player=player).values("blocked")
        blocking = Block.objects.filter(blocked=player).values("player")
        seats = Seat.objects.filter(Q(player__in=blocked) | Q(player__in=blocking))
        return self.exclude(pk__in=seats.values("duel"))


class Duel(models.Model):
    """Two ordinary games on one deal, with a start and a deadline.

    A recorded duel starts twice: with one seat for the first game, and then, after waiting, with
    both. `starts_at` and `ends_at` are those of the game that was started last.
    """

    class Mode(models.TextChoices):
        FRIEND = "friend"
        ONLINE = "online"
        COMPUTER = "computer"

    class State(models.TextChoices):
        WAITING = "waiting"
        STARTED = "started"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Reason(models.TextChoices):
        CLEARED = "cleared"
        TIME = "time"
        RESIGNED = "resigned"
        #: Both players of a recorded duel gave up, so the cards that they had cleared decided.
        STOPPED = "stopped"
        WITHDRAWN = "withdrawn"
        DECLINED = "declined"
        EXPIRED = "expired"
        #: Two searches found each other, and this one gave way to `successor`.
        PAIRED = "paired"
        #: It was accepted, but the player who was called did not come.
        MISSED = "missed"
        #: The loser's account was deleted.
        FORFEIT = "forfeit"
        #: The loser, a guest, signed in to an account that was in another contest.
        DISPLACED = "displaced"
        #: The loser finished first, but faster than a person can play.
        TOO_FAST = "too_fast"
        #: The site's own outage cut it short, so it has no result.
        OUTAGE = "outage"

    class Unrated(models.TextChoices):
        """Why a duel is not rated. `templates/duels/parts/unrated.html` has the sentences."""

        COMPUTER = "computer"
        TERMS = "terms"
        GUEST = "guest"
        BOT = "bot"
        NOT_AGREED = "not_agreed"
        PAIR_LIMIT = "pair_limit"
        UNPLAYED = "unplayed"
        TOO_FAST = "too_fast"
        FORFEIT = "forfeit"
        OUTAGE = "outage"

    class Strength(models.TextChoices):
        EASY = "easy", _("Easy")
        MEDIUM = "medium", _("Medium")
        HARD = "hard", _("Hard")

    code = models.CharField(max_length=16, unique=True, default=new_code, editable=False)
    mode = models.CharField(max_length=8, choices=Mode)
    state = models.CharField(max_length=9, choices=State, default=State.WAITING)
    reason = models.CharField(max_length=9, choices=Reason, blank=True)
    variant = models.CharField(max_length=32, default=VARIANT)
    #: The time limit, or null for the site's usual one.
    seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    #: While waiting, what the first player asks for; then, what both agreed; at the end, what was.
    rated = models.BooleanField(default=False)
    unrated_because = models.CharField(max_length=10, choices=Unrated, blank=True, default="")
    #: For a challenge: the only player who may take the second seat.
    invited = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )
    #: The duel that the players have gone on to: their rematch, or the search that this one joined.
    successor = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    #: Rises with each change, so that a socket can drop news that arrives out of order.
    version = models.PositiveIntegerField(default=0)

    #: For a duel that was accepted but could not start: the number of the seat whose player it is
    #: waiting for, and since when.
    called_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    called_at = models.DateTimeField(null=True, blank=True)

    recorded = models.BooleanField(default=False)
    #: When its first game ended. It lapses by this, since its start would give away that game's
    #: length to a player who is told of its end.
    offered_at = models.DateTimeField(null=True, blank=True)

    strength = models.CharField(max_length=6, choices=Strength, blank=True)
    computer_moves_at = models.DateTimeField(null=True, blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = DuelQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["state", "ends_at"], name="duel_by_state")]

    def __str__(self) -> str:
        return f"{self.mode} duel {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("duel", args=[self.code])

    @property
    def rules(self) -> engine.Variant:
        return engine.VARIANTS[self.variant]

    @property
    def length(self) -> int:
        """The time limit in seconds. The usual one may have changed since the duel was played."""
        if self.starts_at and self.ends_at:
            return round((self.ends_at - self.starts_at).total_seconds())
        return self.seconds or int(settings.DUEL_SECONDS)

    @property
    def terms(self) -> Terms:
        return Terms(self.variant, self.seconds)

    @property
    def computer(self) -> HousePlayer | None:
        """None for a duel between people."""
        if self.strength == self.Strength.HARD and self.variant in expert.LEVELS:
            return PLAYERS[house.Strength.EXPERT]
        return PLAYERS[COMPUTERS[self.strength]] if self.strength else None

    @property
    def computer_name(self) -> str:
        return str(self.computer.title) if self.computer else ""

    @property
    def status(self) -> str:
        """The state as players know it, in which the clock divides `started` in two."""
        if self.state != self.State.STARTED:
            return self.state
        return "countdown" if self.starts_at and timezone.now() < self.starts_at else "playing"

    @property
    def is_calling(self) -> bool:
        """Whether it has both its players, and is waiting for them to be there together."""
        return self.state == self.State.WAITING and self.called_at is not None

    @property
    def is_search(self) -> bool:
        is_live = self.mode == self.Mode.ONLINE and not self.recorded
        return is_live and self.state == self.State.WAITING and not self.is_calling

    @property
    def is_first_half(self) -> bool:
        return self.recorded and self.state == self.State.STARTED and self.offered_at is None

    @property
    def is_second_half(self) -> bool:
        return self.state == self.State.STARTED and self.offered_at is not None

    @property
    def seconds_taken(self) -> float:
        """Until it was decided."""
        if not (self.starts_at and self.finished_at):
            return 0
        return (self.finished_at - self.starts_at).total_seconds()

    @property
    def expires_at(self) -> datetime | None:
        """When it is called off, if it is still waiting."""
        if self.state != self.State.WAITING:
            return None
        if self.offered_at:
            return self.offered_at + RECORDING_LIFE
        return self.called_at + CALL_LIFE if self.called_at else self.created_at + INVITATION_LIFE

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at < timezone.now()

    def is_out_of_time(self, now: datetime) -> bool:
        return self.state == self.State.STARTED and bool(self.ends_at and self.ends_at <= now)


class Seat(models.Model):
    """One player's side of a duel. It outlives their account, for the sake of the other side."""

    class Result(models.TextChoices):
        WON = "won", _("Won")
        LOST = "lost", _("Lost")
        DRAW = "draw", pgettext_lazy("result of a duel", "Draw")

    duel = models.ForeignKey(Duel, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="seat")

    #: `[seconds, cards cleared]`, for each time that the count changed.
    progress = models.JSONField(default=list, blank=True)
    result = models.CharField(max_length=4, choices=Result, blank=True)
    wants_rematch = models.BooleanField(default=False)
    #: The last of the fixed phrases that the player said, and how many they have said.
    said = models.CharField(max_length=16, blank=True)
    times_said = models.PositiveSmallIntegerField(default=0)

    #: The player's rating as they sat down. A rated result replaces it with what was used.
    rating = models.FloatField(null=True, blank=True)
    deviation = models.FloatField(null=True, blank=True)
    #: Set by a rated result. A player's rating is these seats, taken in order of `rated_at`.
    rating_after = models.FloatField(null=True, blank=True)
    rated_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["duel", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["duel", "player"], name="one_seat_a_player"),
            models.CheckConstraint(condition=Q(number__lte=1), name="two_seats"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of duel {self.duel_id}"

    @property
    def name(self) -> str:
        return self.player.display_name if self.player else str(_("A former player"))

    @property
    def cleared(self) -> int:
        return int(self.progress[-1][1]) if self.progress else 0

    @property
    def turned_up(self) -> int:
        return self.game.position.turned_up if self.game else 0

    @property
    def rating_change(self) -> int | None:
        if self.rating is None or self.rating_after is None:
            return None
        return round(self.rating_after) - round(self.rating)


class Rating(PlayerRating):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="duel_rating"
    )
    duels = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["-rating"], name="rating_best_first")]


class Block(models.Model):
    """Neither player can challenge, join or be paired with the other."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~Q(player=F("blocked")), name="block_another"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"


class TurnEmail(models.Model):
    """A member's wish for an email when it is their turn in a recorded duel."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    #: In the link that unsubscribes.
    token = models.CharField(max_length=16, unique=True, default=new_code, editable=False)

    def __str__(self) -> str:
        return f"email for {self.player_id}"


class Uptime(models.Model):
    """An unbroken run of heartbeats, during which the site could save moves."""

    since = models.DateTimeField()
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"up from {self.since} until {self.until}"
