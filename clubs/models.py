import uuid
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models import User
from duels.models import Block
from games import engine
from games.models import Deal, Game
from races.models import Race, RaceTerms

from . import zones
from .text import LONGEST_DESCRIPTION, LONGEST_NAME, new_token

WEEK = timedelta(days=7)


class Club(models.Model):
    """Its row is also the lock for every change to its members, leagues and tries."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    description = models.TextField(max_length=LONGEST_DESCRIPTION, blank=True)
    #: Pinned to the top of its page.
    notice = models.TextField(max_length=LONGEST_DESCRIPTION, blank=True, default="")
    time_zone = models.CharField(max_length=64, default="UTC")
    #: The secret in the link to join.
    invitation = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    #: The last race to which the members were called.
    race = models.ForeignKey(
        Race, models.SET_NULL, null=True, blank=True, editable=False, related_name="clubs"
    )
    #: Every room to which they were called. Its page keeps their results.
    rooms = models.ManyToManyField(Race, editable=False, related_name="called_by")
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])

    @property
    def invitation_path(self) -> str:
        return reverse("club-invitation", args=[self.invitation])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def place(self) -> str:
        return zones.place(self.time_zone)

    def player_ids(self, *, but: "Membership | None" = None) -> set[int]:
        others = self.memberships.exclude(pk=but.pk) if but else self.memberships.all()
        return set(others.values_list("player", flat=True))

    def organiser_ids(self) -> set[int]:
        return set(self.memberships.exclude(role=Role.MEMBER).values_list("player", flat=True))

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def start_of(self, day: date) -> datetime:
        return self.moment_of(day, time())

    def moment_of(self, day: date, at: time) -> datetime:
        """As in calendars, a time that the clocks skip moves on with them.

        One that they repeat is the first of the two.
        """
        return datetime.combine(day, at, self.zone).astimezone(UTC)


class Role(models.TextChoices):
    OWNER = "owner", pgettext_lazy("role in a club", "Owner")
    ORGANISER = "organiser", pgettext_lazy("role in a club", "Organiser")
    MEMBER = "member", pgettext_lazy("role in a club", "Member")


class MembershipQuerySet(models.QuerySet["Membership"]):
    def active(self) -> "MembershipQuerySet":
        """A banned player keeps their place, unseen, in case they are let back in."""
        return self.filter(player__is_active=True)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role, default=Role.MEMBER)
    joined_at = models.DateTimeField(default=timezone.now)
    #: When they last called the club to a race.
    called_at = models.DateTimeField(null=True, blank=True)

    wants_email = models.BooleanField(default=False)
    mailed_at = models.DateTimeField(null=True, blank=True)
    unsubscribe_token = models.CharField(max_length=32, unique=True, default=new_token)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="join_a_club_once"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
        ]

    def __str__(self) -> str:
        return f"{self.role} {self.player_id}"

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER

    @property
    def organises(self) -> bool:
        return self.role != Role.MEMBER

    def outranks(self, other: "Membership") -> bool:
        return Role.values.index(self.role) < Role.values.index(other.role)

    def estranged(self) -> set[int]:
        """Those whom the member has blocked, or been blocked by."""
        pairs = Block.objects.filter(Q(player=self.player_id) | Q(blocked=self.player_id))
        both = pairs.values_list("player", "blocked")
        return {each for pair in both for each in pair} - {self.player_id}

    def replayable(self) -> set[int]:
        """The players whose games of closed weeks this member may replay."""
        shown = User.objects.with_profile().filter(memberships__club=self.club_id)
        return set(shown.values_list("pk", flat=True)) - self.estranged() | {self.player_id}


class Removal(models.Model):
    """Keeps a player who was removed from coming back by the link."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="remove_once")]

    def __str__(self) -> str:
        return f"removal of {self.player_id}"


class ScheduledRace(RaceTerms):
    """A race that is set for a time. As its room opens, it moves on a week or is deleted."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="scheduled_races")
    #: When it is next held, by the club's calendar and clock.
    day = models.DateField()
    time = models.TimeField()
    weekly = models.BooleanField()
    #: That moment, for the job to find.
    starts_at = models.DateTimeField(db_index=True)
    is_reminded = models.BooleanField(default=False)
    #: Rises with each change, so that a calendar takes a newer file in place of an older.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["starts_at"]

    def __str__(self) -> str:
        return f"race set for {self.starts_at}"

    @property
    def local_start(self) -> datetime:
        return self.starts_at.astimezone(self.club.zone)


class RaceResult(models.Model):
    """A race that was played in one of the club's rooms. The room is kept, and has its table."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="race_results")
    race = models.ForeignKey(Race, models.CASCADE, related_name="+", db_index=False)
    series = models.PositiveIntegerField()
    #: As it was then, since a room can change its game between races.
    variant = models.CharField(max_length=32)
    played_on = models.DateField()

    class Meta:
        ordering = ["-played_on", "-pk"]
        constraints = [models.UniqueConstraint(fields=["race", "series"], name="one_result_a_race")]

    def __str__(self) -> str:
        return f"{self.variant} race on {self.played_on}"

    def get_absolute_url(self) -> str:
        return reverse("club-race-result", args=[self.club_id, self.race.code, self.series])

    @property
    def rules(self) -> engine.Variant:
        return engine.VARIANTS[self.variant]


class LeagueQuerySet(models.QuerySet["League"]):
    def unopened(self) -> "LeagueQuerySet":
        """Those that are waiting for their first day."""
        return self.filter(finished_at=None, weeks=None)


class League(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    variant = models.CharField(max_length=32)
    deal_count = models.PositiveSmallIntegerField()
    week_count = models.PositiveSmallIntegerField()
    aids = models.BooleanField()
    #: Whether another league on the same terms follows it, as the next `season`.
    repeats = models.BooleanField(default=False)
    season = models.PositiveIntegerField(default=1)
    #: The club's date of its first day. Every week closes a whole number of weeks after it.
    starts_on = models.DateField()
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = LeagueQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.variant} league from {self.starts_on}"

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])

    @property
    def rules(self) -> engine.Variant:
        return engine.VARIANTS[self.variant]

    @property
    def is_to_come(self) -> bool:
        return self.starts_on > self.club.date_at(timezone.now())

    @property
    def ends_on(self) -> date:
        return self.starts_on + self.week_count * WEEK - timedelta(days=1)


class Week(models.Model):
    """Made when it opens. Its closing time is then fixed, even if the club changes its zone."""

    league = models.ForeignKey(League, models.CASCADE, related_name="weeks", db_index=False)
    number = models.PositiveSmallIntegerField()
    closes_at = models.DateTimeField()
    #: The rule of the weeks that opened before losses were placed by progress. They keep it.
    losses_by_score = models.BooleanField(default=False)
    is_reminded = models.BooleanField(default=False)
    is_closed = models.BooleanField(default=False)
    #: Whether its `Score` rows agree with its games. Until they do, readers go to the games.
    is_scored = models.BooleanField(default=False)
    #: The keys of its players who were bots when it closed.
    bots = models.JSONField(default=list, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "number"], name="one_week_a_number")
        ]
        indexes = [
            models.Index(fields=["closes_at"], condition=Q(is_scored=False), name="week_unscored")
        ]

    def __str__(self) -> str:
        return f"week {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("league-week", args=[self.league_id, self.number])

    @property
    def last_day(self) -> date:
        return self.league.starts_on + self.number * WEEK - timedelta(days=1)

    def has_as_bot(self, player_id: int, *, is_bot_now: bool) -> bool:
        """Becoming a bot afterwards changes nobody's points in a closed week."""
        return player_id in self.bots if self.is_closed else is_bot_now


class LeagueDeal(models.Model):
    """One of a week's deals. It has no cards until they are drawn, or after nobody played them."""

    week = models.ForeignKey(Week, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    deal = models.OneToOneField(Deal, models.SET_NULL, null=True, related_name="league_deal")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["week", "number"], name="one_deal_a_number")]

    def __str__(self) -> str:
        return f"deal {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("league-deal", args=self.url_args)

    @property
    def table_path(self) -> str:
        return reverse("league-table", args=self.url_args)

    @property
    def url_args(self) -> tuple[uuid.UUID, int, int]:
        return self.week.league_id, self.week.number, self.number

    def shows(self, game: Game, *, to: User) -> bool:
        """Whether a try at this deal, whose seal has lifted, may be seen by this player."""
        members = Membership.objects.active().filter(club__leagues__weeks=self.week_id)
        return any(game.player_id in member.replayable() for member in members.filter(player=to))


class FormerResult(models.Model):
    """A deleted game's result in a closed week, with no name. The others' points rest on it."""

    slot = models.ForeignKey(LeagueDeal, models.CASCADE, related_name="former_results")
    #: As the week's rule placed it: a `games.placing.Result`.
    result = models.JSONField()

    def __str__(self) -> str:
        return f"former result on deal {self.slot_id}"


class Score(models.Model):
    """A player's total for a closed week. It derives from the games, and can be rebuilt."""

    week = models.ForeignKey(Week, models.CASCADE, related_name="scores", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    place = models.PositiveIntegerField()
    points = models.PositiveIntegerField()
    played = models.PositiveSmallIntegerField()
    won = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["week", "player"], name="one_score_a_week")]
        indexes = [models.Index(fields=["week"], condition=Q(place=1), name="score_of_a_winner")]

    def __str__(self) -> str:
        return f"{self.points} points"
