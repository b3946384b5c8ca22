"""Places and points, from the games.

A closed week's totals are kept as `Score` rows. The open week, and any whose games have changed
since it was scored, is worked out afresh, so a table is never out of date.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Sum
from django.db.models.functions import Lower

from accounts.models import User
from games.models import Game, GameQuerySet
from games.placing import LOST, Result, loss, placings, set_apart, win

from ..models import FormerResult, League, LeagueDeal, Membership, Score, Week
from . import tries

#: The most rows that a page or the API lists. Former members can take a table past a club's size.
MOST_ROWS = 1_000
#: What the API and the CSV say of each row.
COLUMNS = ("rank", "player", "points", "played", "won")


@dataclass
class Total:
    points: int = 0
    played: int = 0
    won: int = 0

    def add(self, points: int, played: int, won: int) -> None:
        self.points += points
        self.played += played
        self.won += won


class Row(NamedTuple):
    rank: int
    player_id: int
    player: str
    points: int
    played: int
    won: int
    is_member: bool
    has_profile: bool
    bot: bool


def counted(games: GameQuerySet) -> GameQuerySet:
    """A former member's games still count, so that leaving changes nobody's points."""
    return games.standing().filter(player__is_active=True)


class Outcome(NamedTuple):
    """The columns of a game that decide its place."""

    player_id: int
    status: str
    score: int
    too_fast: bool
    progress: int | None
    turned_up: int | None

    @property
    def is_win(self) -> bool:
        return self.status == Game.Status.WON and not self.too_fast

    def result(self, week: Week, *, is_bot_now: bool) -> Result:
        is_bot = week.has_as_bot(self.player_id, is_bot_now=is_bot_now)
        return set_apart(self._merit(week), is_bot=is_bot)

    def _merit(self, week: Week) -> Result:
        if self.status == Game.Status.WON:
            return win(self.score, too_fast=self.too_fast)
        if week.losses_by_score:
            return LOST, self.score
        return loss(self.progress or 0, self.turned_up or 0)


def result_of(game: Game, week: Week) -> Result:
    outcome = Outcome._make(getattr(game, name) for name in Outcome._fields)
    return outcome.result(week, is_bot_now=game.player.is_bot)


def from_games(weeks: Sequence[Week]) -> dict[int, Total]:
    """Each player's total over these weeks."""
    by_key = {week.pk: week for week in weeks}
    by_deal: defaultdict[int, dict[Outcome, Result]] = defaultdict(dict)
    games = counted(tries.games_in(list(weeks)))
    rows = games.values_list("deal__league_deal__week", "deal", "player__is_bot", *Outcome._fields)
    for week, deal, is_bot, *columns in rows:
        outcome = Outcome._make(columns)
        by_deal[deal][outcome] = outcome.result(by_key[week], is_bot_now=is_bot)
    former = former_results([week for week in weeks if week.is_closed])
    totals: defaultdict[int, Total] = defaultdict(Total)
    for deal, results in by_deal.items():
        for outcome, placing in placings(results, among=former[deal]).items():
            totals[outcome.player_id].add(placing.points, played=1, won=outcome.is_win)
    return totals


def former_results(weeks: Sequence[Week]) -> defaultdict[int | None, list[Result]]:
    """By the deal's key."""
    by_deal: defaultdict[int | None, list[Result]] = defaultdict(list)
    kept = FormerResult.objects.filter(slot__week__in=weeks)
    for deal, result in kept.values_list("slot__deal", "result"):
        by_deal[deal].append(tuple(result))
    return by_deal


def keep_result(game: Game) -> None:
    """For a game that is being deleted, so that a closed week keeps its points."""
    closed = LeagueDeal.objects.filter(deal=game.deal_id, week__is_closed=True)
    slot = closed.select_related("week").first()
    if slot and counted(Game.objects.filter(pk=game.pk)).exists():
        slot.former_results.create(result=result_of(game, slot.week))


def table(league: League, weeks: Sequence[Week] | None = None) -> list[Row]:
    """Of the whole league, or of some of its weeks. Only those who have played are in it."""
    weeks = list(league.weeks.all()) if weeks is None else weeks
    totals = defaultdict(Total, from_games([week for week in weeks if not week.is_scored]))
    scores = Score.objects.filter(week__in=[week for week in weeks if week.is_scored])
    sums = scores.values_list("player").annotate(Sum("points"), Sum("played"), Sum("won"))
    for player, *figures in sums:
        totals[player].add(*figures)

    is_member = Exists(Membership.objects.filter(club=league.club_id, player=OuterRef("pk")))
    players = User.objects.filter(pk__in=totals, is_active=True).annotate(is_member=is_member)
    people = {each.pk: each for each in players.order_by(Lower("username"))}
    bots = {
        pk
        for pk, player in people.items()
        if player.is_bot and any(week.has_as_bot(pk, is_bot_now=True) for week in weeks)
    }
    rows = []
    for pk, rank in _ranks({pk: totals[pk] for pk in people}, bots).items():
        player, total = people[pk], totals[pk]
        counts = total.points, total.played, total.won
        marks = player.is_member, player.has_profile, pk in bots
        rows.append(Row(rank, pk, player.username, *counts, *marks))
    return rows


def _ranks(totals: dict[int, Total], bots: Collection[int]) -> dict[int, int]:
    """Best first."""
    merits = {pk: set_apart((total.points,), is_bot=pk in bots) for pk, total in totals.items()}
    return {pk: placing.place for pk, placing in placings(merits).items()}


def points_by_week(weeks: Sequence[Week]) -> dict[int, dict[int, int]]:
    """Each player's points, by the week's id and then their own."""
    points: dict[int, dict[int, int]] = {week.pk: {} for week in weeks}
    scores = Score.objects.filter(week__in=[week for week in weeks if week.is_scored])
    for key, player, earned in scores.values_list("week", "player", "points"):
        points[key][player] = earned
    for week in weeks:
        if not week.is_scored:
            points[week.pk] = {player: each.points for player, each in from_games([week]).items()}
    return points


def excerpt(rows: Sequence[Row], *, most: int, player_id: int) -> list[Row]:
    """The first few rows, and this player's wherever it is."""
    return [*rows[:most], *(row for row in rows[most:] if row.player_id == player_id)]


def leaders(rows: Iterable[Row]) -> list[str]:
    return [row.player for row in rows if row.rank == 1]


def winners(weeks: Sequence[Week]) -> dict[int, list[str]]:
    """The names of each closed week's winners, by the week's id."""
    scores = Score.objects.filter(week__in=weeks, place=1, player__is_active=True)
    rows = scores.order_by(Lower("player__username")).values_list("week", "player__username")
    names = defaultdict(list)
    for week, name in rows:
        names[week].append(name)
    return names


@transaction.atomic
def score(week_id: int) -> None:
    """Write a closed week's totals afresh."""
    # Under the row's lock, a change to the games is either seen here or marks the week afterwards.
    week = Week.objects.select_for_update(no_key=True).filter(pk=week_id, is_closed=True).first()
    if week is None:
        return
    totals = from_games([week])
    ranks = _ranks(totals, week.bots)
    week.scores.all().delete()
    Score.objects.bulk_create(
        Score(week=week, player_id=player, place=ranks[player], **vars(total))
        for player, total in totals.items()
    )
    week.is_scored = True
    week.save(update_fields=["is_scored"])


def score_all(weeks: QuerySet[Week]) -> int:
    """Each week in a short transaction of its own."""
    keys = list(weeks.filter(is_closed=True).values_list("pk", flat=True))
    for key in keys:
        score(key)
    return len(keys)


def invalidate(games: GameQuerySet) -> None:
    """Have the weeks of these games scored again."""
    deals = games.with_terms(name="league").values("deal")
    Week.objects.filter(deals__deal__in=deals).update(is_scored=False)
