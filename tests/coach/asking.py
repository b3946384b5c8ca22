"""Asking the coach, with the solver's work done in this process."""

from django.core.cache import cache

from coach.worker import loop
from tests.support.analysis import blundered
from tests.support.api import RESIGN, codes


def ask(player, game, route="analysis"):
    return player.post(f"games/{game['id']}/{route}/")


def look(player, question):
    return player.get(f"questions/{question['id']}/").body


def work():
    """All of the solver's work but stocking the pool."""
    cache.set("pool-is-full", True)
    while loop.do_round():
        pass


def answer(player, game, route="analysis"):
    reply = ask(player, game, route)
    assert reply.status == 202, reply.body
    work()
    question = look(player, reply.body)
    assert (question["state"], question["progress"]) == ("answered", 1)
    return question["answer"]


def lose_by_a_blunder(player):
    deck, plays = blundered()
    return player.play(player.deal("spider-2", deck=codes(deck)), *plays, RESIGN)


def ask_about_game(player, game, seq, *plays):
    return player.post(f"games/{game['id']}/lines/", {"seq": seq, "actions": plays})


def ask_about_table(player, game):
    return player.post("lines/", {"variant": game["variant"], "piles": game["piles"]})


def lines_for(player, reply):
    assert (reply.status, reply.body.get("answer")) == (202, None), reply.body
    work()
    return player.get(f"lines/{reply.body['id']}/").body["answer"]
