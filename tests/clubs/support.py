"""A club whose members call the API and open pages, as their browsers would."""

from datetime import timedelta

from django.urls import reverse

from accounts.inbox import kinds, notices, withdraw
from accounts.models import User
from clubs.models import Club, League
from clubs.tasks import run_leagues
from games.models import Game
from tests.accounts.people import make_account, submit
from tests.support.api import DEAL, RESIGN, UNDO, Player


class Person(Player):
    def __init__(self, name, **more):
        super().__init__()
        self.name, self.user = name, make_account(name, **more)
        self.client.force_login(self.user)

    def open(self, path):
        return self.client.get(path, follow=True)

    def submit(self, path, **fields):
        return submit(self.client, path, fields, follow=True)

    def start(self, league, deal=1):
        reply = self.post(f"leagues/{league.pk}/deals/{deal}/")
        assert reply.status == 200, reply.body
        return reply.body

    def lose(self, league, deal=1):
        return self.play(self.start(league, deal), DEAL, RESIGN)

    def lose_trying(self, league, deal=1):
        """Turns a card up, and ends on a lower score than giving up at once would."""
        game = self.play(self.start(league, deal), *[DEAL, UNDO] * 10)
        while not (position := Game.objects.get(pk=game["id"]).position).turned_up:
            game = self.play(game, self.post(f"games/{game['id']}/hint/").body["hints"][0])
        assert position.score < 500
        return self.play(game, RESIGN)

    def standings(self, league):
        rows = self.get(f"leagues/{league.pk}/").body["standings"]
        return [(row["rank"], row["player"], row["points"]) for row in rows]

    def notices(self):
        return [kinds.sentence_of(notice) for notice in notices.current(self.user.pk)]


def make_club(owner, *others, name="Orb Weavers", **more):
    made = owner.post("clubs/", {"name": name, **more}).body
    for each in others:
        assert each.post("clubs/join/", {"invitation": made["invitation"]}).status == 200
    # The owner has seen who joined.
    withdraw(f"club-joined:{made['id']}")
    return Club.objects.get(pk=made["id"])


def make_league(organiser, club, **terms):
    terms = {"variant": "spider-4", "deals": 2, "weeks": 2} | terms
    reply = organiser.post(f"clubs/{club.pk}/leagues/", terms)
    assert reply.status == 201, reply.body
    return League.objects.get(pk=reply.body["id"])


def set_race(organiser, club, day="2030-03-21", time="19:00", *, path=None, **more):
    """The page that follows."""
    terms = {"variant": "spider-1", "seconds": 60, "rounds": 1, "day": day, "time": time} | more
    return organiser.submit(path or reverse("club-plan-race", args=[club.pk]), **terms)


def roles_in(club):
    return dict(club.memberships.values_list("player__username", "role"))


def close_week(clock, league):
    clock.move_to(league.weeks.latest("number").closes_at + timedelta(seconds=1))
    run_leagues()


def hide_profile(person):
    User.objects.filter(pk=person.user.pk).update(profile_hidden=True)
