"""The house's ratings from its results, and simulated players made of those results."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from math import inf, log10
from random import Random
from statistics import mean
from typing import NamedTuple

from core import glicko
from games.house import Outcome
from leaderboards import form
from leaderboards.rated import scoring

#: How each of the line-up fared on one deal.
Deal = Sequence[Outcome]

GAP, SURENESS = 100, 0.9
PAIRS, MOST_GAMES = 1_000, 400


class Needed(NamedTuple):
    """Infinite if `MOST_GAMES` are not enough."""

    by_rating: float
    by_form: float

    @property
    def share(self) -> float:
        """At most this, if form never gets there."""
        return self.by_rating / min(self.by_form, MOST_GAMES)


def _score(own: Outcome, other: Outcome) -> float:
    return scoring.SCORES[scoring.verdict(own.result(), other.result())]


def ratings(deals: Sequence[Deal], *, anchor: int, players: int = 3) -> list[int]:
    """The Bradley-Terry fit, by Zermelo's iteration. A draw is half a win.

    Each pair is given one more draw, so that a player who never loses has a finite rating.
    """
    scored = [0.0] * players
    for own, other in permutations(range(players), 2):
        scored[own] += 0.5 + sum(_score(deal[own], deal[other]) for deal in deals)
    powers, games = [1.0] * players, len(deals) + 1
    for _ in range(1_000):
        for own in range(players):
            others = (power for other, power in enumerate(powers) if other != own)
            powers[own] = scored[own] / sum(games / (powers[own] + power) for power in others)
    return [round(scoring.ANCHOR + 400 * log10(power / powers[anchor])) for power in powers]


class _Game(NamedTuple):
    won: bool
    may_gain: bool
    #: Against each of the house. None against the one whose game this is.
    scores: list[float | None]


class _Player:
    """On each deal it plays as one of two house players, mixed so as to earn a given rating.

    Against the one that it plays as, a coin decides, as it would between two equal players.
    """

    def __init__(self, deals: Sequence[Deal], house: Sequence[int], rating: float) -> None:
        self._house = [glicko.Skill(each, deviation=0) for each in house]
        self._games = [[_game(deal, who) for deal in deals] for who in range(len(house))]
        earned = [
            mean(sum(0.5 if score is None else score for score in game.scores) for game in games)
            for games in self._games
        ]
        due = sum(1 / (1 + 10 ** ((each - rating) / 400)) for each in house)
        weakest, middle, strongest = sorted(range(len(house)), key=earned.__getitem__)
        self._pair = (weakest, middle) if due < earned[middle] else (middle, strongest)
        low, high = (earned[who] for who in self._pair)
        self._share = (due - low) / (high - low)

    def career(self, dice: Random) -> Iterator[tuple[float, float]]:
        """Its rating and its form after each game."""
        skill, wins = glicko.NEWCOMER, deque[bool](maxlen=form.MOST_GAMES)
        while True:
            game = dice.choice(self._games[self._pair[dice.random() < self._share]])
            scores = [dice.randrange(2) if score is None else score for score in game.scores]
            after = glicko.after_games(skill, list(zip(self._house, scores, strict=True)))
            held = after._replace(rating=min(after.rating, skill.rating))
            skill = after if game.may_gain else held
            wins.append(game.won)
            yield skill.rating, form.lower_bound(sum(wins), len(wins))


def _game(deal: Deal, who: int) -> _Game:
    own = deal[who]
    scores = [None if other == who else _score(own, deal[other]) for other in range(len(deal))]
    return _Game(own.won, own.won or scoring.got_anywhere(own), scores)


def games_to_order(deals: Sequence[Deal], house: Sequence[int]) -> Needed | None:
    """For two players on deals of their own, as near to the hint's rating as the house allows.

    None if the house spans less than their gap. A tie counts as half right.
    """
    if max(house) - min(house) < GAP:
        return None
    low = min(max(scoring.ANCHOR - GAP / 2, min(house)), max(house) - GAP)
    weaker, stronger = (_Player(deals, house, rating) for rating in (low, low + GAP))
    dice, right = Random(0), [[0.0] * MOST_GAMES, [0.0] * MOST_GAMES]
    for _ in range(PAIRS):
        careers = zip(stronger.career(dice), weaker.career(dice), strict=True)
        for played, standings in enumerate(islice(careers, MOST_GAMES)):
            for counts, ahead, behind in zip(right, *standings, strict=True):
                counts[played] += 0.5 if ahead == behind else ahead > behind
    return Needed._make(
        next((played for played, count in enumerate(counts, 1) if count >= SURENESS * PAIRS), inf)
        for counts in right
    )
