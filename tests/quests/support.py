from datetime import date

from tests.accounts.people import make_account, sign_in
from tests.support.api import Player

TODAY = date(2030, 3, 14)


def day_of(player, day=TODAY):
    return player.get(f"quests/{day}/").body


def told(player, game):
    """What a result says, by each highlight's code."""
    highlights = player.get(f"games/{game['id']}/highlights/").body["highlights"]
    return {each["code"]: each["text"] for each in highlights}


def member(name):
    player = Player()
    player.user = make_account(name)
    sign_in(player.client, name)
    return player
