"""What a member is shown of a week, a deal and the club's past."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef

from accounts.models import User
from games import days
from games.engine import VARIANTS, Variant
from games.models import Game, GameQuerySet
from games.placing import BOT, placings

from ..models import Club, League, LeagueDeal, Membership, Week
from . import access, members, standings, tries

NAMES_SHOWN, STANDINGS_ROWS, DAILY_ROWS, PAST_WEEKS, PAST_LEAGUES = 6, 10, 10, 8, 3


class OwnClub(NamedTuple):
    member: Membership
    size: int
    #: This week's deals that the member has yet to finish.
    to_play: int


class DealCard(NamedTuple):
    slot: LeagueDeal
    own: Game | None
    #: The latest to have finished, and how many more have.
    names: list[str]
    more: int


class Running(NamedTuple):
    week: Week
    deals: list[DealCard]
    rows: list[standings.Row]


class Placed(NamedTuple):
    game: Game
    place: int
    points: int
    has_replay: bool
    by_bot: bool


class Daily(NamedTuple):
    variant: Variant
    #: Each with its place.
    games: list[tuple[int, Game]]


def clubs_of(player: User | None) -> list[OwnClub]:
    own = list(members.of_player(player))
    clubs = [member.club_id for member in own]
    everyone = Membership.objects.active().filter(club__in=clubs)
    sizes = dict(everyone.values_list("club").annotate(Count("pk")))
    finished = Game.objects.filter(deal=OuterRef("deal"), player=player).exclude(finished_at=None)
    open_deals = LeagueDeal.objects.filter(
        ~Exists(finished), week__league__club__in=clubs, week__is_closed=False
    )
    to_play = dict(open_deals.values_list("week__league__club").annotate(Count("pk")).order_by())
    return [OwnClub(each, sizes[each.club_id], to_play.get(each.club_id, 0)) for each in own]


def running(viewer: Membership) -> list[Running]:
    """The open week of each of the club's leagues, with the head of its standings."""
    weeks = Week.objects.filter(league__club=viewer.club_id, is_closed=False)
    shown = []
    for week in weeks.select_related("league").order_by("league__created_at"):
        table = standings.table(week.league)
        rows = standings.excerpt(table, most=STANDINGS_ROWS, player_id=viewer.player_id)
        shown.append(Running(week, deals_of(week, viewer=viewer), rows))
    return shown


def deals_of(week: Week, *, viewer: Membership) -> list[DealCard]:
    games = tries.games_in([week])
    own = {game.deal_id: game for game in games.filter(player=viewer.player_id)}
    finished = standings.counted(games).order_by("-finished_at")
    names = defaultdict(list)
    for deal, name in finished.values_list("deal", "player__username"):
        names[deal].append(name)
    cards = []
    for slot in week.deals.all():
        key = slot.deal_id or 0
        shown = names[key][:NAMES_SHOWN]
        cards.append(DealCard(slot, own.get(key), shown, len(names[key]) - len(shown)))
    return cards


def results_of(slot: LeagueDeal, *, viewer: Membership, own: Game | None) -> list[Placed] | None:
    """None until the viewer has had their try or the week has closed: a score is a hint."""
    if not (slot.week.is_closed or (own and not own.is_playing)):
        return None
    on_deal = tries.games().filter(deal__league_deal=slot)
    games = standings.counted(on_deal).select_related("player").defer("stored_position")
    results = {game: standings.result_of(game, slot.week) for game in games.order_by("finished_at")}
    former = standings.former_results([slot.week])[slot.deal_id]
    replayable = viewer.replayable() if slot.week.is_closed else {viewer.player_id}
    return [
        Placed(game, *placing, game.player_id in replayable, by_bot=results[game][0] == BOT)
        for game, placing in placings(results, among=former).items()
    ][: standings.MOST_ROWS]


def replay_of(slot: LeagueDeal, *, viewer: Membership, name: str) -> Game:
    """Another member's game on a deal whose week has closed."""
    player = User.objects.named(name).first()
    game = player and tries.try_of(player, slot)
    if not (game and game.is_public and game.player_id in viewer.replayable()):
        raise access.NotFound
    return game


def daily_results(club: Club) -> GameQuerySet:
    """Its members' daily games, as on the site's own boards but with the bots after the people."""
    players = club.memberships.active().values("player")
    games = Game.objects.results().filter(kind=Game.Kind.DAILY, player__in=players)
    return games.order_by("player__is_bot", "-score", "milliseconds", "finished_at")


def dailies_of(club: Club) -> list[Daily]:
    """Today's daily deals that a member has finished."""
    games = daily_results(club).filter(deal__day=days.today())
    by_variant = defaultdict(list)
    for game in games.select_related("player").defer("stored_position"):
        by_variant[game.variant].append(game)
    return [
        Daily(variant, list(enumerate(by_variant[slug][:DAILY_ROWS], 1)))
        for slug, variant in VARIANTS.items()
        if slug in by_variant
    ]


def past_weeks(club: Club) -> list[tuple[Week, list[str]]]:
    won = Week.objects.filter(league__club=club, scores__place=1).distinct()
    weeks = list(won.select_related("league").order_by("-closes_at")[:PAST_WEEKS])
    names = standings.winners(weeks)
    return [(week, names[week.pk]) for week in weeks if week.pk in names]


def champions(club: Club) -> list[tuple[League, list[str]]]:
    finished = club.leagues.exclude(finished_at=None).order_by("-finished_at")[:PAST_LEAGUES]
    led = ((league, standings.leaders(standings.table(league))) for league in finished)
    return [(league, names) for league, names in led if names]
