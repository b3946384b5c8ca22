"""Fills a site for `pages.py`. The games have results and no logs."""

import random
from datetime import time, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts import tokens
from accounts.models import Invitation, User
from clubs.models import Club, Membership
from clubs.services import members
from coach.models import Analysis
from enrolment.codes import key_digest
from enrolment.models import Card, Place
from games import engine, house
from games.expert import Reason
from games.models import Game
from games.services import dealing
from leaderboards.models import Form, RatedGame, Rating, Rival
from leaderboards.services import recording_results
from races.models import Finisher, Race
from races.standings import Attempt

RULES = engine.VARIANTS["spider-2"]
DEVICE, PASSWORD = "tablet", "made up"
#: On a usual site. The racers are those of each race, and the names those on one device.
PLAYERS, GAMES, MEMBERS, RACES, RACERS, NAMES, INVITATIONS = 1_000, 200, 30, 20, 10, 10, 20
ROUNDS, MISTAKES = 5, 5


class Site(NamedTuple):
    #: Owns the site and the club, and has played the games.
    owner: User
    token: str
    game: Game
    club: Club


def fill(times: int) -> Site:
    dice, later = random.Random(0), timezone.now() + timedelta(days=14)
    owner = User.objects.create_superuser("Ada", password=PASSWORD)
    others = User.objects.bulk_create(
        User(username=f"player-{n}x", password="!") for n in range(times * PLAYERS)
    )
    figures = {"variant": RULES.slug, "played": 50, "won": 20, "listed": True}
    Form.objects.bulk_create(
        Form(player=each, lower_bound=dice.uniform(0, 60), **figures) for each in others
    )
    rated = {"variant": RULES.slug, "games": 50, "rated_at": timezone.now()}
    Rating.objects.bulk_create(
        Rating(player=each, rating=dice.gauss(1500, 200), **rated) for each in (owner, *others)
    )
    Invitation.objects.bulk_create(
        Invitation(digest=str(n), made_by=owner, expires_at=later, uses_left=1)
        for n in range(times * INVITATIONS)
    )
    token, *_more = [tokens.create(player=owner) for _ in range(times)]
    club = _club(owner, others[: times * MEMBERS], times)
    _races(club, [owner, *others[: times * RACERS - 1]], times * RACES, dice)
    return Site(owner, token, _games(owner, times * GAMES, dice), club)


def _games(player: User, count: int, dice: random.Random) -> Game:
    """Rated and analysed, with every mistake due. Gives the last."""
    deal, last = dealing.make_deal(RULES), timezone.now() - timedelta(days=3)
    opening = engine.opening(RULES, deal.cards)
    terms = {"player": player, "deal": deal, "variant": RULES.slug, "kind": Game.Kind.STRICT}
    ends = [last - timedelta(hours=n) for n in range(count)]
    statuses = [Game.Status.WON, Game.Status.ENDED]
    games = [Game(status=dice.choice(statuses), seq=150, finished_at=at, **terms) for at in ends]
    for game in games:
        game.position = opening
    Game.objects.bulk_create(games)

    rivals = [Rival(each, 1500, False, 400, 13, 30)._asdict() for each in house.line_up(RULES)]
    played = {"stored_rivals": rivals, "lines": dict.fromkeys(house.line_up(RULES), "")}
    counted = {"progress": 13, "turned_up": 30, "rating_before": 1500, "rating_after": 1510}
    RatedGame.objects.bulk_create(
        RatedGame(game=game, is_played=True, **played, **counted) for game in games
    )
    line = [engine.action_to_json(engine.legal_plays(opening)[0])] * 8
    mistake = {"seq": 1, "cost": 0.1, "slight": False, "better": line, "played": line}
    mistake |= {"reason": next(iter(Reason)), "parameters": {}, "gains": {"joins": 1}}
    judged = {"mistakes": [mistake] * MISTAKES, "steps": [[0.512, 0.012, 0.034, False]] * 150}
    Analysis.objects.bulk_create(
        Analysis(game=game, given_away=0.5, luck=0, accuracy=80, created_at=at, **judged)
        for game, at in zip(games, ends, strict=True)
    )
    recording_results.refresh(player_ids=[player.pk])
    return games[0]


def _club(owner: User, people: list[User], times: int) -> Club:
    club = members.create(player=owner, name="Benchmark", time_zone="Europe/London").club
    Membership.objects.bulk_create(Membership(club=club, player=each) for each in people)
    cards = Card.objects.bulk_create(
        Card(player=each, keeper=owner, code_digest=each.username, key_digest=each.username)
        for each in people
    )
    Place.objects.bulk_create(
        Place(card=card, device=key_digest(DEVICE)) for card in cards[: times * NAMES]
    )
    terms = {"variant": RULES.slug, "seconds": 300, "rounds": ROUNDS, "weekly": True}
    for number in range(times):
        day = timezone.localdate() + timedelta(days=3 + number)
        starts_at = club.moment_of(day, time(19))
        club.scheduled_races.create(day=day, time=time(19), starts_at=starts_at, **terms)
    return club


def _races(club: Club, racers: list[User], count: int, dice: random.Random) -> None:
    def attempts() -> list[object]:
        tries = (Attempt("", "ended", 1, False, True, 0, dice.randrange(45)) for _ in range(ROUNDS))
        return [
            {"round": number, "struck": False, "attempt": each._asdict()}
            for number, each in enumerate(tries, 1)
        ]

    terms = {"variant": RULES.slug, "seconds": 300, "rounds": ROUNDS, "round": ROUNDS}
    for _ in range(count):
        race = Race.objects.create(state=Race.State.FINISHED, is_kept=True, **terms)
        race.racers.create(player=racers[0], number=0)
        Finisher.objects.bulk_create(
            Finisher(race=race, series=1, number=number, player=each, attempts=attempts())
            for number, each in enumerate(racers)
        )
        played = {"variant": RULES.slug, "played_on": timezone.localdate()}
        club.race_results.create(race=race, series=1, **played)
