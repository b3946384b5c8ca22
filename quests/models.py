from django.db import models
from django.urls import reverse

from games import engine
from games.engine import notation
from games.goals import Goal, read_goal
from games.models import Deal, Difficulty


class Quest(models.Model):
    """A deal and a goal, the same for everybody. A player's tries are their games on that deal."""

    day = models.DateField()
    number = models.PositiveSmallIntegerField()
    #: Once its seal has run out, a deal that nobody played is cleared away, and its quest with it.
    deal = models.OneToOneField(Deal, models.CASCADE, related_name="quest")
    difficulty = models.CharField(max_length=8, choices=Difficulty)
    stored_goal = models.CharField("goal", max_length=32)
    #: The plays by which the house reached the goal.
    stored_line = models.TextField(editable=False)

    class Meta:
        ordering = ["day", "number"]
        constraints = [models.UniqueConstraint(fields=["day", "number"], name="one_quest_a_number")]

    def __str__(self) -> str:
        return f"quest {self.number} of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("quest", args=[self.day, self.number])

    @property
    def rules(self) -> engine.Variant:
        return engine.VARIANTS[self.deal.variant]

    @property
    def goal(self) -> Goal:
        return read_goal(self.stored_goal)

    @property
    def line(self) -> list[engine.Action]:
        return [notation.read_action(play) for play in self.stored_line.split()]
