import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.expert import KINDS
from games.models import Game


class QuestionQuerySet(models.QuerySet["Question"]):
    def unanswered(self) -> "QuestionQuerySet":
        """Those in the queue, which a held one is not."""
        return self.filter(state__in=[Question.State.QUEUED, Question.State.RUNNING])

    def standing(self) -> "QuestionQuerySet":
        """Those that have an answer, or will."""
        return self.exclude(state__in=[Question.State.CANCELLED, Question.State.FAILED])


class Question(models.Model):
    """A request for the solver's or the expert's word on a game. These rows are the queue."""

    class Kind(models.TextChoices):
        #: To the solver: how far could the game be won?
        WINNABLE = "winnable"
        #: To the expert: what would it play now?
        ADVICE = "advice"
        #: To the expert, about a finished game. The answer is kept as an `Analysis`.
        ANALYSIS = "analysis"

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        ANSWERED = "answered"
        CANCELLED = "cancelled"
        FAILED = "failed"
        #: An analysis that stays out of the queue while its cards are in play.
        HELD = "held"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="questions")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.WINNABLE)
    #: How much of the game's log it is about.
    seq = models.PositiveIntegerField()
    state = models.CharField(max_length=9, choices=State, default=State.QUEUED)
    #: When it was asked or, if it has been held, released.
    asked_at = models.DateTimeField(default=timezone.now)
    #: Whether it has been held, so that its player is told by a notice.
    was_held = models.BooleanField(default=False)
    #: While it is held for some other deal's sake: when that was last found to be so.
    checked_at = models.DateTimeField(null=True, blank=True)
    #: How often a solver has claimed it, and when the latest claim's lease runs out.
    claims = models.PositiveSmallIntegerField(default=0)
    claimed_until = models.DateTimeField(null=True, blank=True)
    progress = models.FloatField(default=0)
    answer = models.JSONField(null=True, blank=True)

    objects = QuestionQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["state", "asked_at"], name="question_queue")]

    def __str__(self) -> str:
        return f"{self.state} question {self.id}"

    @property
    def has_analysis(self) -> bool:
        return self.kind == self.Kind.ANALYSIS and self.state == self.State.ANSWERED


class BoardQuestion(models.Model):
    """What a player last asked on the analysis board. It is answered too soon to need a claim."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    variant = models.CharField(max_length=32)
    #: As in a snapshot.
    piles = models.JSONField()
    #: If there are any, it asks for their `values` and not for the best lines.
    lines = models.JSONField(default=list, blank=True)
    asked_at = models.DateTimeField(default=timezone.now, db_index=True)
    answer = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return f"board question {self.id}"


class Analysis(models.Model):
    """The expert's judgement of a finished game. It is kept for as long as the game is."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="analysis")
    given_away = models.FloatField()
    luck = models.FloatField()
    #: From 0 to 100. Null if the game had no choice to judge.
    accuracy = models.PositiveSmallIntegerField(null=True, blank=True)
    #: As the API gives them, but for their `kind`.
    mistakes = models.JSONField()
    #: For each `seq` from 0: the chance, what was given away, the luck, and whether it was undone.
    steps = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"analysis of {self.game_id}"

    def as_json(self) -> dict[str, Any]:
        return {
            "steps": [
                {"seq": seq, "chance": chance, "given_away": lost, "luck": luck, "undone": undone}
                for seq, (chance, lost, luck, undone) in enumerate(self.steps)
            ],
            "given_away": self.given_away,
            "luck": self.luck,
            "accuracy": self.accuracy,
            "mistakes": [each | {"kind": KINDS[each["reason"]]} for each in self.mistakes],
        }


class SolvedExercise(models.Model):
    """A position of the course that a player has solved."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="solved_exercises", db_index=False
    )
    lesson = models.CharField(max_length=16)
    #: Within the lesson, from 1.
    number = models.PositiveSmallIntegerField()
    solved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson", "number"], name="solved_once")
        ]

    def __str__(self) -> str:
        return f"position {self.number} of {self.lesson}"


class Revision(models.Model):
    """How a player has fared with a mistake of theirs, since it was first dealt back to them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions", db_index=False)
    #: Of the action that was the mistake.
    seq = models.PositiveIntegerField()
    misses = models.PositiveSmallIntegerField(default=0)
    #: Null once they have found a line as good as the expert's.
    due_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_revision")]

    def __str__(self) -> str:
        return f"revision of step {self.seq} of {self.game_id}"
