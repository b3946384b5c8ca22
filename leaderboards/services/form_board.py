"""Reading form: a page of its board, and one player's place in each variant."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, QuerySet, Window
from django.db.models.functions import Rank
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games.engine import VARIANTS, Variant
from games.expert import WIN_RATES
from games.models import OPEN_STRICT
from games.services import strict

from ..form import FEWEST_GAMES, MOST_GAMES, lower_bound
from ..models import Form
from .ranking import PAGE_SIZE, circle_of, page_with


class NoForm(Problem, Http404):
    def __init__(self) -> None:
        super().__init__(404, "not_found", _("Only games with face-down cards have form."))


@dataclass(frozen=True)
class Row:
    #: None for a guest, and until there are enough games.
    rank: int | None
    player: str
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
    """Where a player would stand who won a full window of games as often as the expert does."""

    win_rate: float
    lower_bound: float
    #: How many players are above that line.
    beaten_by: int


@dataclass(frozen=True)
class Page:
    number: int
    pages: int
    players: int
    rows: list[Row]
    you: Row | None
    expert: Expert | None

    @property
    def lines(self) -> list[Row | Expert]:
        """The rows, with the expert among them if its line falls on this page."""
        lines: list[Row | Expert] = [*self.rows]
        if self.expert and min(page_with(self.expert.beaten_by + 1), self.pages) == self.number:
            lines.insert(self.expert.beaten_by - (self.number - 1) * PAGE_SIZE, self.expert)
        return lines


def page_of(
    *, variant: Variant, viewer: User | None, following: bool = False, number: int = 1
) -> Page:
    if not strict.is_offered(variant):
        raise NoForm
    listed = _listed(variant.slug)
    if following:
        listed = listed.filter(player__in=circle_of(viewer))
    ranked = listed.annotate(rank=Window(Rank(), order_by=F("lower_bound").desc()))
    ordered = ranked.select_related("player").order_by("-lower_bound", "-played", "player_id")
    forms = ordered[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
    players = listed.count()
    own = _own_form(viewer, variant) if viewer else None
    return Page(
        number=number,
        pages=max(page_with(players), 1),
        players=players,
        rows=[_row(form, form.rank, viewer) for form in forms],
        you=_row(own, _rank(own, listed), viewer) if own else None,
        expert=_expert(variant, listed),
    )


def places_of(player: User) -> dict[Variant, Row]:
    """For each variant in which the player has finished a strict game."""
    forms = Form.objects.filter(player=player).select_related("player")
    rows = {form.variant: _row(form, _rank(form, _listed(form.variant)), None) for form in forms}
    return {variant: rows[slug] for slug, variant in VARIANTS.items() if slug in rows}


def as_json(player: User) -> list[dict[str, Any]]:
    figures = ("rank", "played", "won", "win_rate", "lower_bound")
    return [
        {"variant": variant.slug} | {name: getattr(row, name) for name in figures}
        for variant, row in places_of(player).items()
    ]


def _listed(slug: str) -> QuerySet[Form]:
    return Form.objects.filter(variant=slug, listed=True)


def _own_form(viewer: User, variant: Variant) -> Form | None:
    """It is there, with nothing played yet, as soon as the first strict game is dealt."""
    form = Form.objects.filter(player=viewer, variant=variant.slug).first()
    if form is None and viewer.games.filter(OPEN_STRICT, variant=variant.slug).exists():
        return Form(player=viewer, played=0, won=0, lower_bound=0, listed=False)
    return form


def _rank(form: Form, listed: QuerySet[Form]) -> int | None:
    return listed.filter(lower_bound__gt=form.lower_bound).count() + 1 if form.listed else None


def _expert(variant: Variant, listed: QuerySet[Form]) -> Expert | None:
    if (rate := WIN_RATES.get(variant.slug)) is None:
        return None
    line = lower_bound(rate * MOST_GAMES, MOST_GAMES)
    return Expert(round(100 * rate, 1), line, listed.filter(lower_bound__gt=line).count())


def _row(form: Form, rank: int | None, viewer: User | None) -> Row:
    player = form.player
    return Row(
        rank=rank,
        player=player.display_name,
        played=form.played,
        won=form.won,
        win_rate=100 * form.won / form.played if form.played else None,
        lower_bound=form.lower_bound,
        has_profile=player.has_profile,
        is_you=player == viewer,
    )
