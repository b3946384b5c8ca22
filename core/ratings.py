"""The columns of a Glicko-2 rating, for whatever has one."""

from datetime import datetime, timedelta

from django.db import models

from . import glicko

#: A rating is provisional while its deviation is above this.
SETTLED_DEVIATION = 110
#: This long without a result counts as one rating period.
REST_PERIOD = timedelta(days=5)


class Rated(models.Model):
    rating = models.FloatField(default=glicko.NEWCOMER.rating)
    deviation = models.FloatField(default=glicko.NEWCOMER.deviation)
    volatility = models.FloatField(default=glicko.NEWCOMER.volatility)

    class Meta:
        abstract = True

    @property
    def skill(self) -> glicko.Skill:
        return glicko.Skill(self.rating, self.deviation, self.volatility)


class PlayerRating(Rated):
    """Each result is a rating period of its own, and time away adds further ones."""

    rated_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.rating:.0f}{'?' if self.is_provisional else ''}"

    @property
    def is_provisional(self) -> bool:
        return self.deviation > SETTLED_DEVIATION

    def skill_at(self, when: datetime) -> glicko.Skill:
        return glicko.after_rest(self.skill, max((when - (self.rated_at or when)) / REST_PERIOD, 0))

    def rate(self, *games: tuple[glicko.Skill, float], at: datetime) -> None:
        """Apply one period's games, each an opponent and a score. The caller saves it."""
        self.rating, self.deviation, self.volatility = glicko.after_games(self.skill_at(at), games)
        self.rated_at = at
