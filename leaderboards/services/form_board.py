"""Reading the board of strict games, by rating or by form, and one player's place in each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce, Round
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from core import glicko
from core.api.errors import Problem
from games import house
from games.engine import VARIANTS, Variant
from games.expert import WIN_RATES
from games.house_players import PLAYERS, HousePlayer
from games.house_ratings import RATINGS
from games.models import OPEN_STRICT
from games.services import strict

from ..form import FEWEST_GAMES, MOST_GAMES, lower_bound
from ..models import Form, Rating
from .ranking import PAGE_SIZE, circle_of, page_with

#: What a board can go by, and the column of each.
ORDERS = {"form": "lower_bound", "rating": "rating"}


class NoForm(Problem, Http404):
    def __init__(self) -> None:
        super().__init__(404, "not_found", _("Only games with face-down cards can be rated."))


@dataclass(frozen=True)
class Row:
    #: None for a guest, and until there are enough games.
    rank: int | None
    player: str
    rating: int
    played: int
    won: int
    win_rate: float | None
    lower_bound: float
    has_profile: bool
    is_you: bool

    @property
    def games_needed(self) -> int:
        return max(FEWEST_GAMES - self.played, 0)


@dataclass(frozen=True)
class Expert:
    """The form of a player who won a full window of games as often as the expert does."""

    win_rate: float
    lower_bound: float
    #: How many players have a better one.
    beaten_by: int


@dataclass(frozen=True)
class Mark:
    """A house player's place among the ratings. It takes no rank from anybody."""

    strength: house.Strength
    rating: int
    #: How many players are rated higher.
    beaten_by: int

    @property
    def computer(self) -> HousePlayer:
        return PLAYERS[self.strength]


@dataclass(frozen=True)
class Page:
    number: int
    pages: int
    players: int
    rows: list[Row]
    you: Row | None
    expert: Expert | None
    #: The highest first.
    marks: list[Mark]

    @property
    def lines(self) -> list[Row | Mark]:
        """For a page by rating: its rows, and among them the marks that fall on it."""
        lines: list[Row | Mark] = [*self.rows]
        for mark in reversed(self.marks):
            if min(page_with(mark.beaten_by + 1), self.pages) == self.number:
                lines.insert(mark.beaten_by - (self.number - 1) * PAGE_SIZE, mark)
        return lines


class _Spread:
    """How many players have each value of a column. One pass over a board gives every rank."""

    def __init__(self, listed: QuerySet[Any], column: str) -> None:
        self._column = column
        self._counts: dict[float, int] = dict(listed.values_list(column).annotate(Count("pk")))
        self.players = sum(self._counts.values())

    def above(self, value: float) -> int:
        return sum(count for each, count in self._counts.items() if each > value)

    def rank(self, form: Form) -> int | None:
        return self.above(getattr(form, self._column)) + 1 if form.listed else None


def page_of(
    *,
    variant: Variant,
    viewer: User | None,
    by: str,
    following: bool = False,
    bots: bool = False,
    number: int = 1,
) -> Page:
    if not strict.is_offered(variant):
        raise NoForm
    listed, column = _listed(variant.slug, bots), ORDERS[by]
    if following:
        listed = listed.filter(player__in=circle_of(viewer))
    spreads = {each: _Spread(listed, each) for each in {column, "rating"}}
    rank, players = spreads[column].rank, spreads[column].players
    ordered = listed.select_related("player").order_by(f"-{column}", "-played", "player_id")
    forms = ordered[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
    return Page(
        number=number,
        pages=max(page_with(players), 1),
        players=players,
        rows=[_row(form, rank(form), viewer) for form in forms],
        you=_own_row(viewer, variant, rank) if viewer and viewer.is_bot == bots else None,
        expert=_expert(variant, listed),
        marks=_marks(variant, spreads["rating"]),
    )


def places_of(player: User, *, by: str) -> dict[Variant, Row]:
    """For each variant in which the player has finished a strict game."""
    forms = _forms().filter(player=player).select_related("player")
    rows = {
        form.variant: _row(form, _rank(form, _listed(form.variant, player.is_bot), by), None)
        for form in forms
    }
    return {variant: rows[slug] for slug, variant in VARIANTS.items() if slug in rows}


def as_json(player: User) -> list[dict[str, Any]]:
    figures = ("rank", "rating", "played", "won", "win_rate", "lower_bound")
    return [
        {"variant": variant.slug} | {name: getattr(row, name) for name in figures}
        for variant, row in places_of(player, by="form").items()
    ]


def _forms() -> QuerySet[Any]:
    """Each with its `rating`, rounded so that players who are shown as equal share a rank."""
    own = Rating.objects.filter(player=OuterRef("player"), variant=OuterRef("variant"))
    rating = Coalesce(Subquery(own.values("rating")), float(glicko.NEWCOMER.rating))
    return Form.objects.annotate(rating=Round(rating))


def _listed(slug: str, bots: bool) -> QuerySet[Any]:
    return _forms().filter(variant=slug, listed=True, player__is_bot=bots)


def _own_row(viewer: User, variant: Variant, rank: Callable[[Form], int | None]) -> Row | None:
    """It is there, with nothing played yet, as soon as the first strict game is dealt."""
    own = _forms().filter(player=viewer, variant=variant.slug)
    if form := own.select_related("player").first():
        return _row(form, rank(form), viewer)
    if not viewer.games.filter(OPEN_STRICT, variant=variant.slug).exists():
        return None
    blank: Any = Form(player=viewer, played=0, won=0, lower_bound=0)
    blank.rating = glicko.NEWCOMER.rating
    return _row(blank, None, viewer)


def _rank(form: Any, listed: QuerySet[Any], by: str) -> int | None:
    above = {f"{ORDERS[by]}__gt": getattr(form, ORDERS[by])}
    return listed.filter(**above).count() + 1 if form.listed else None


def _expert(variant: Variant, listed: QuerySet[Any]) -> Expert | None:
    if (rate := WIN_RATES.get(variant.slug)) is None:
        return None
    line = lower_bound(rate * MOST_GAMES, MOST_GAMES)
    return Expert(round(100 * rate, 1), line, listed.filter(lower_bound__gt=line).count())


def _marks(variant: Variant, spread: _Spread) -> list[Mark]:
    ratings = {each: RATINGS[variant.slug][each] for each in reversed(house.line_up(variant))}
    marks = (Mark(strength, rating, spread.above(rating)) for strength, rating in ratings.items())
    return sorted(marks, key=lambda mark: -mark.rating)


def _row(form: Any, rank: int | None, viewer: User | None) -> Row:
    player = form.player
    return Row(
        rank=rank,
        player=player.display_name,
        rating=round(form.rating),
        played=form.played,
        won=form.won,
        win_rate=100 * form.won / form.played if form.played else None,
        lower_bound=form.lower_bound,
        has_profile=player.has_profile,
        is_you=player == viewer,
    )
