from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from duels.races.codes import new_code
from games import engine
from games.models import Game

MOST_RACERS = 100
MOST_ROUNDS = 20
SHORTEST_ROUND, LONGEST_ROUND = 5, 3_600
LONGEST_TITLE = 100
LONGEST_NICKNAME = 30
#: A room in which nothing has happened for this long is no longer offered to anybody.
OPEN_LIFE = timedelta(hours=2)
#: A racer who has not been heard from for this long is away.
AWAY_AFTER = timedelta(seconds=60)
#: A room that was set for a time is offered for this long after it, even if it is empty.
LATECOMERS = timedelta(minutes=30)


class RaceTerms(models.Model):
    """What a host chooses."""

    variant = models.CharField(max_length=32)
    seconds = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    #: Whether Undo and Hint are on.
    aids = models.BooleanField(default=False)
    #: Whether each round asks the pool for an easy deal.
    easy = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def rules(self) -> engine.Variant:
        return engine.VARIANTS[self.variant]

    @property
    def terms(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in RaceTerms._meta.fields}


class RaceQuerySet(models.QuerySet["Race"]):
    def open(self) -> "RaceQuerySet":
        """With a round still to finish, somebody seated or expected, and some sign of life."""
        now = timezone.now()
        is_seated = Exists(Racer.objects.seated().filter(race=OuterRef("pk")))
        return self.filter(
            ~Q(state=Race.State.FINISHED),
            is_seated | Q(set_for__gt=now - LATECOMERS),
            active_at__gt=now - OPEN_LIFE,
        )


class Race(RaceTerms):
    """A room. Its standings are worked out from its games, and at the end from its finishers."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        BETWEEN = "between"
        FINISHED = "finished"

    code = models.CharField(max_length=16, unique=True, default=new_code, editable=False)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    #: The time for which it was set, if the site and not a player opened it.
    set_for = models.DateTimeField(null=True, blank=True)
    #: Whether it is waiting for that time, when its first round starts by itself.
    on_timer = models.BooleanField(default=False)
    #: Whether a club shows its results, so that it is never cleared away.
    is_kept = models.BooleanField(default=False)

    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    #: "Race again" begins a new series of rounds, whose points start from nothing.
    series = models.PositiveIntegerField(default=1)
    #: The number of the series' latest round, or 0 before its first.
    round = models.PositiveSmallIntegerField(default=0)
    #: Whether the host has closed the room to newcomers.
    locked = models.BooleanField(default=False)
    seats_given = models.PositiveIntegerField(default=0)
    #: Rises with each change to the room, but not with a move.
    version = models.PositiveIntegerField(default=0)

    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = RaceQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["set_for"], condition=Q(on_timer=True), name="race_on_timer")
        ]

    def __str__(self) -> str:
        return f"race {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.code])

    @property
    def is_due(self) -> bool:
        return self.on_timer and self.set_for is not None and self.set_for <= timezone.now()

    @property
    def is_running(self) -> bool:
        return self.state == self.State.RUNNING

    @property
    def is_finished(self) -> bool:
        return self.state == self.State.FINISHED

    @property
    def is_open(self) -> bool:
        return Race.objects.open().filter(pk=self.pk).exists()

    def latest_round(self) -> "Round | None":
        return self.all_rounds.filter(series=self.series, number=self.round, is_void=False).first()

    def was_cut_short(self) -> bool:
        """Whether the next round is one that an outage spoiled."""
        following = self.all_rounds.filter(series=self.series, number=self.round + 1)
        return not self.is_running and following.exists()

    def changed(self) -> None:
        """Save a room that the caller has locked, and so have its sockets read it again."""
        self.version, self.active_at = self.version + 1, timezone.now()
        self.save()


class RacerQuerySet(models.QuerySet["Racer"]):
    def not_removed(self) -> "RacerQuerySet":
        return self.exclude(state=Racer.State.REMOVED)

    def seat_of(self, player: User | None) -> "Racer | None":
        return self.filter(player=player, is_second=False).first() if player else None

    def seated(self) -> "RacerQuerySet":
        return self.filter(player__is_active=True, state=Racer.State.SEATED)


def _name(player: User, nickname: str) -> str:
    """A member has a nickname only on a second seat, which says whose it was."""
    if player.is_guest:
        return nickname
    return f"{nickname} ({player.username})" if nickname else player.username


class Racer(models.Model):
    """A player's seat in a room."""

    class State(models.TextChoices):
        SEATED = "seated"
        LEFT = "left"
        REMOVED = "removed"

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="racers")
    #: Names the seat to other people, who are never given the player's id.
    number = models.PositiveIntegerField()
    #: A guest's. A member goes by their account's name.
    nickname = models.CharField(max_length=LONGEST_NICKNAME, blank=True)
    state = models.CharField(max_length=7, choices=State, default=State.SEATED)
    #: Whether it was a guest's, who signed in to an account with another seat here. It is kept for
    #: its results, and nobody sits in it again.
    is_second = models.BooleanField(default=False)
    #: Whether they are dealt no cards, as a host at the projector may wish.
    watching = models.BooleanField(default=False)
    #: The room's version when it was handed to them. The latest to be handed it is its host.
    appointed = models.PositiveIntegerField(default=0)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    objects = RacerQuerySet.as_manager()

    class Meta:
        #: The order in which they are host.
        ordering = ["-appointed", "joined_at", "number"]
        constraints = [
            models.UniqueConstraint(
                fields=["race", "player"], condition=Q(is_second=False), name="one_seat_in_a_race"
            ),
            models.UniqueConstraint(fields=["race", "number"], name="one_racer_a_number"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return _name(self.player, self.nickname)

    @property
    def is_guest(self) -> bool:
        return self.player.is_guest

    @property
    def idle_state(self) -> str:
        """What the standings say of them when they have no game."""
        if not self.is_seated:
            return "left"
        return "watching" if self.watching else "waiting"

    @property
    def is_seated(self) -> bool:
        return self.state == self.State.SEATED

    @property
    def is_away(self) -> bool:
        return self.seen_at <= timezone.now() - AWAY_AFTER


class Round(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="all_rounds", db_index=False)
    series = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()
    dealt_at = models.DateTimeField()
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    #: Whether the site's own outage cut it short. The round is then dealt again.
    is_void = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["ends_at"], condition=Q(finished_at=None), name="round_running")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["race", "series", "number"],
                condition=Q(is_void=False),
                name="one_round_a_number",
            )
        ]

    def __str__(self) -> str:
        return f"round {self.number} of race {self.race_id}"


#: An entry whose racer moved or dealt, even if they took it back.
PLAYED = Q(game__undo_seq__gt=0) | Q(game__seq__gt=1)


class EntryQuerySet(models.QuerySet["Entry"]):
    def holding_up(self) -> "EntryQuerySet":
        """Games on the clock, except those left untouched for a while by a racer who is away."""
        now = timezone.now()
        lately = now - AWAY_AFTER
        return self.filter(
            PLAYED | Q(racer__seen_at__gt=lately) | Q(round__starts_at__gt=lately),
            round__finished_at=None,
            round__ends_at__gt=now,
            game__finished_at=None,
            racer__state=Racer.State.SEATED,
            racer__player__is_active=True,
        )


class Entry(models.Model):
    """A racer's game in a round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="entries", db_index=False)
    racer = models.ForeignKey(Racer, models.CASCADE, related_name="entries")
    game = models.OneToOneField(Game, models.CASCADE, related_name="race_entry")
    #: Copied from the game's last position when the round ends, so that it is not parsed again.
    progress = models.PositiveSmallIntegerField(default=0)
    turned_up = models.PositiveSmallIntegerField(default=0)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["round", "racer"], name="one_game_a_round")]

    def __str__(self) -> str:
        return f"racer {self.racer_id} in round {self.round_id}"


class Finisher(models.Model):
    """A racer's part in a finished race. It outlives their seat, their games and their account."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="finishers", db_index=False)
    series = models.PositiveIntegerField()
    #: These three are as their seat had them at the finish.
    number = models.PositiveIntegerField()
    nickname = models.CharField(max_length=LONGEST_NICKNAME, blank=True)
    state = models.CharField(max_length=8)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="finishes"
    )
    is_banned = models.BooleanField(default=False)
    #: For each game: its `round`, whether it is `struck`, and the fields of its `attempt`.
    attempts = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["race", "series", "number"], name="finish_a_race_once")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return _name(self.player, self.nickname) if self.player else _("A former player")

    @property
    def is_guest(self) -> bool:
        return self.player is not None and self.player.is_guest
