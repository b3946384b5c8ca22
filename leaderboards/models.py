"""Follows, comparisons, reports and the house's games are kept. The rest derives from games."""

from datetime import datetime
from typing import NamedTuple, cast

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from core import glicko
from core.ratings import PlayerRating
from games.house import Outcome
from games.models import Game

from .rated import scoring
from .results import Result


class Entry(models.Model):
    """A player's best result on one board."""

    #: A `Leaderboard.key`.
    board = models.CharField(max_length=64)
    # A cascade would leave the tallies wrong, so a receiver removes a deleted player's entries.
    # A result is deleted only with its player.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="+", db_index=False
    )
    game = models.ForeignKey(
        Game, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    score = models.IntegerField()
    milliseconds = models.PositiveBigIntegerField()
    finished_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(
                fields=["board", "-score", "milliseconds", "finished_at", "player"],
                name="entry_by_rank",
            )
        ]
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_row_a_player")]

    def __str__(self) -> str:
        return f"{self.score} on {self.board}"


class Tally(models.Model):
    """How many entries on a board have one score. A rank is a sum of these, not a count of rows."""

    board = models.CharField(max_length=64)
    score = models.IntegerField()
    players = models.IntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["board", "score"], name="one_tally_a_score")]

    def __str__(self) -> str:
        return f"{self.players} with {self.score} on {self.board}"


class Record(models.Model):
    """A player's statistics in one variant."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    variant = models.CharField(max_length=32)
    #: Whether this is the record of wins without Undo or Hint. Every other game still counts as
    #: played, or asking for a hint in a lost game would save a streak.
    unaided = models.BooleanField()

    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    best_score = models.IntegerField(null=True)
    total_score = models.BigIntegerField(default=0)
    #: In milliseconds.
    fastest_win = models.PositiveBigIntegerField(null=True)
    fewest_moves = models.PositiveIntegerField(null=True)
    last_played = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "variant", "unaided"], name="one_record_a_variant"
            )
        ]

    def __str__(self) -> str:
        return f"{self.won} of {self.played} at {self.variant}"

    @property
    def win_rate(self) -> float:
        """As a percentage."""
        return 100 * self.won / self.played

    @property
    def average_score(self) -> float | None:
        scored = self.won if self.unaided else self.played
        return self.total_score / scored if scored else None

    @property
    def fastest_win_seconds(self) -> float | None:
        return None if self.fastest_win is None else self.fastest_win / 1000

    def add(self, result: Result) -> None:
        """Count a result that ended no earlier than any counted so far."""
        won = result.won and (result.unaided or not self.unaided)
        self.played += 1
        self.last_played = result.finished_at
        self.streak = self.streak + 1 if won else 0
        if won or not self.unaided:
            self.total_score += result.score
            if self.best_score is None or result.score > self.best_score:
                self.best_score = result.score
        if won:
            self.won += 1
            self.best_streak = max(self.best_streak, self.streak)
            self.fastest_win = _least(self.fastest_win, result.milliseconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)


def _least(held: int | None, new: int) -> int:
    return new if held is None else min(held, new)


class Form(models.Model):
    """A player's latest strict games in one variant."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    variant = models.CharField(max_length=32)
    played = models.PositiveSmallIntegerField()
    won = models.PositiveSmallIntegerField()
    #: Of the win rate, as a percentage.
    lower_bound = models.FloatField()
    #: Whether it has enough games for the board, and its player may appear there.
    listed = models.BooleanField()

    class Meta:
        indexes = [
            models.Index(
                fields=["variant", "-lower_bound"], condition=Q(listed=True), name="form_by_rank"
            )
        ]
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_form_a_variant")
        ]

    def __str__(self) -> str:
        return f"{self.won} of the last {self.played} at {self.variant}"


class Rival(NamedTuple):
    """A house player's result. It has the rating of that day, so that a new one changes nothing."""

    strength: str
    rating: int
    won: bool
    score: int
    progress: int
    turned_up: int

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.won, self.score, self.progress, self.turned_up)


class RatedGame(models.Model):
    """A strict game's contest with the house. Until the house has played, it is in its queue."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    awaited_until = models.DateTimeField(null=True)
    claimed_until = models.DateTimeField(null=True)

    #: The house's side: a `Rival` for each player, weakest first, and their plays by strength.
    is_played = models.BooleanField(default=False)
    stored_rivals = models.JSONField(default=list)
    lines = models.JSONField(default=dict)

    #: The person's side, from the log, once the game is over.
    progress = models.PositiveSmallIntegerField(null=True)
    turned_up = models.PositiveSmallIntegerField(null=True)
    is_played_out = models.BooleanField(default=False)

    #: Null until both sides are known.
    rating_before = models.FloatField(null=True)
    rating_after = models.FloatField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["awaited_until"], condition=Q(is_played=False), name="rated_game_unplayed"
            )
        ]

    def __str__(self) -> str:
        return f"the house on the cards of {self.pk}"

    @property
    def rivals(self) -> list[Rival]:
        return [Rival(**each) for each in self.stored_rivals]

    @property
    def counts(self) -> bool:
        return not (self.game.struck or self.game.outside_form)

    @property
    def may_gain(self) -> bool:
        is_won = self.game.status == Game.Status.WON
        return (is_won or self.is_played_out) and not self.game.too_fast

    @property
    def scores(self) -> list[float]:
        return [scoring.SCORES[self.verdict(rival)] for rival in self.rivals]

    def verdict(self, rival: Rival) -> str:
        """The person's, by the places on the deal."""
        game = self.game
        is_won = game.status == Game.Status.WON
        own = Outcome(is_won, game.score, self.progress or 0, self.turned_up or 0)
        return scoring.verdict(own.result(too_fast=game.too_fast), rival.outcome.result())


class Rating(PlayerRating):
    """A player's rating against the house in one variant."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    variant = models.CharField(max_length=32)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_rating_a_variant")
        ]

    def add(self, row: RatedGame) -> None:
        """Count a game that ended after all those so far, and note the change on its row."""
        row.rating_before = before = self.rating
        if row.counts:
            # The house's ratings are fixed, so they have no deviation.
            met = [glicko.Skill(rival.rating, deviation=0) for rival in row.rivals]
            ended = cast(datetime, row.game.finished_at)
            self.rate(*zip(met, row.scores, strict=True), at=ended)
            self.games += 1
            if not row.may_gain:
                self.rating = min(self.rating, before)
        row.rating_after = self.rating


class Career(models.Model):
    """A player's experience and achievements. `levels/counting.py` says how each field grows."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    experience = models.PositiveBigIntegerField(default=0)
    #: The counts and bests that achievements go by.
    figures = models.JSONField(default=dict)
    #: When each achievement was earned, by its code.
    earned = models.JSONField(default=dict)

    #: What spares the next finish from reading the others: the current run of wins in each variant
    #: and, for recent days, the streak up to each and the quests done.
    win_runs = models.JSONField(default=dict)
    day_runs = models.JSONField(default=dict)
    quest_days = models.JSONField(default=dict)

    #: The last game or attempt at a puzzle to be counted, and what it earned.
    latest_id = models.UUIDField()
    latest_at = models.DateTimeField()
    latest_experience = models.PositiveIntegerField(default=0)
    latest_earned = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.experience} experience"


class PendingResult(models.Model):
    """A change to a player's results that has yet to be counted. Most last a few milliseconds."""

    # With no constraint, writing one locks no player, and it may outlast theirs harmlessly.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="+", db_constraint=False
    )
    #: The game or the attempt at a puzzle that ended, if that was the change.
    game = models.ForeignKey(
        Game, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )

    def __str__(self) -> str:
        return f"uncounted results of {self.player_id}"


class Follow(models.Model):
    follower = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="follows", db_index=False
    )
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="followers")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["follower", "followed"], name="follow_once"),
            models.CheckConstraint(condition=~Q(follower=F("followed")), name="follow_others"),
        ]

    def __str__(self) -> str:
        return f"{self.follower} follows {self.followed}"


class Comparison(models.Model):
    """A friend took up the link to a game on a daily deal, so each sees the other's result."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    friend = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "friend"], name="compare_once")]

    def __str__(self) -> str:
        return f"{self.friend} compares with {self.game_id}"


#: Nobody has decided it, and its subject has not been struck, renamed or banned some other way.
WAITING = Q(outcome="", player__is_active=True) & (
    Q(game__struck=False) | Q(game=None, name=F("player__username"))
)


class Report(models.Model):
    """A player's request that a moderator look at a result or, with no `game`, at a name."""

    LONGEST_NOTE = 500

    class Outcome(models.TextChoices):
        STRUCK = "struck"
        RENAMED = "renamed"
        BANNED = "banned"
        DISMISSED = "dismissed"

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    #: What the player was called at the time.
    name = models.CharField(max_length=150)
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+")
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    created_at = models.DateTimeField("reported", default=timezone.now)

    outcome = models.CharField(max_length=9, choices=Outcome, blank=True)
    decided_at = models.DateTimeField(null=True, blank=True)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reporter", "game"], name="report_a_result_once"),
            models.UniqueConstraint(
                fields=["reporter", "player", "name"],
                condition=Q(game=None),
                name="report_a_name_once",
            ),
        ]

    def __str__(self) -> str:
        return f"A result of {self.name}" if self.game_id else f"The name {self.name}"
