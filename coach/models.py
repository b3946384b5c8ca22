import uuid

from django.db import models
from django.utils import timezone

from games.models import Game


class QuestionQuerySet(models.QuerySet["Question"]):
    def unanswered(self) -> "QuestionQuerySet":
        return self.filter(state__in=[Question.State.QUEUED, Question.State.RUNNING])


class Question(models.Model):
    """A player's request to know how far their game could be won. These rows are the queue."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        ANSWERED = "answered"
        CANCELLED = "cancelled"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="questions")
    #: How much of the game's log it is about.
    seq = models.PositiveIntegerField()
    state = models.CharField(max_length=9, choices=State, default=State.QUEUED)
    asked_at = models.DateTimeField(default=timezone.now)
    #: How often a solver has claimed it, and when the latest claim's lease runs out.
    claims = models.PositiveSmallIntegerField(default=0)
    claimed_until = models.DateTimeField(null=True, blank=True)
    progress = models.FloatField(default=0)
    answer = models.JSONField(null=True, blank=True)

    objects = QuestionQuerySet.as_manager()

    class Meta:
        db_table = "games_question"
        indexes = [models.Index(fields=["state", "asked_at"], name="question_queue")]

    def __str__(self) -> str:
        return f"{self.state} question {self.id}"
