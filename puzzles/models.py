import uuid
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from core.ratings import PlayerRating, Rated
from games import engine
from games.engine import Move, Position, notation
from games.expert.reading import read_piles

from .goals import Goal
from .tables import fingerprint, table_of


def write_moves(moves: list[Move]) -> str:
    return " ".join(map(notation.write_action, moves))


def read_moves(text: str) -> list[Move]:
    return [move for move in map(notation.read_action, text.split()) if isinstance(move, Move)]


class Tally(models.Model):
    tried = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def count(self, *, is_solved: bool) -> None:
        self.tried, self.solved = self.tried + 1, self.solved + is_solved


class Puzzle(Rated, Tally):
    variant = models.CharField(max_length=32)
    goal = models.CharField(max_length=5, choices=[(each.value, each.value) for each in Goal])
    #: As in a snapshot. Nobody knows the face-down cards: they are not kept.
    piles = models.JSONField()
    #: A shortest line to the goal, and how many moves it has.
    answer = models.TextField()
    length = models.PositiveSmallIntegerField()
    #: The hint's move, after which the goal cannot be reached.
    obvious = models.CharField(max_length=12)
    #: The fingerprint of every table from which the goal can be reached, so that judging a move
    #: takes no search.
    live = models.JSONField()
    #: When it was the puzzle of the day.
    day = models.DateField(null=True, blank=True, unique=True)

    class Meta:
        indexes = [
            models.Index(fields=["rating"], name="puzzle_by_rating"),
            models.Index(fields=["tried", "length"], name="puzzle_stock"),
        ]

    def __str__(self) -> str:
        return f"puzzle {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.pk])

    @cached_property
    def start(self) -> Position:
        return read_piles(engine.VARIANTS[self.variant], self.piles)

    def is_solved_by(self, position: Position) -> bool:
        return Goal(self.goal).is_reached(self.start, position)

    def can_be_solved_from(self, position: Position) -> bool:
        return fingerprint(table_of(position)) in self.live


class Attempt(models.Model):
    """A player's one try at a puzzle."""

    class Result(models.TextChoices):
        SOLVED = "solved"
        #: A move put the goal out of reach.
        DEAD_END = "dead_end"
        GAVE_UP = "gave_up"
        TOO_LONG = "too_long"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")
    moves = models.TextField(blank=True)
    result = models.CharField(max_length=8, choices=Result, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    #: What the puzzle's rating was at the finish, from which a player's can be worked out again.
    puzzle_rating = models.FloatField(default=0)
    puzzle_deviation = models.FloatField(default=0)
    rating_before = models.FloatField(default=0)
    rating_after = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt_at_a_puzzle")
        ]
        indexes = [models.Index(fields=["player", "finished_at"], name="attempts_in_order")]

    def __str__(self) -> str:
        return f"attempt at puzzle {self.puzzle_id}"

    @property
    def is_solved(self) -> bool:
        return self.result == self.Result.SOLVED

    @property
    def actions(self) -> list[engine.Action]:
        resigned = [engine.Resign()] if self.result == self.Result.GAVE_UP else []
        return [*read_moves(self.moves), *resigned]

    def position(self) -> Position:
        position = self.puzzle.start
        for move in read_moves(self.moves):
            position = engine.apply(position, move).position
        return position


class PuzzleRating(PlayerRating, Tally):  # noqa: DJ008 (it is inherited)
    """A player's rating, from their first finished puzzle."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="puzzle_rating"
    )
