"""Steps that the tests of recorded duels share."""

from tests.support.duels import game_of, join, look, up_to_run

WEEK = 7 * 24 * 3600


def begin(player, time, **terms):
    reply = player.post("duels/", {"mode": "friend", "recorded": True, **terms})
    assert reply.body.get("status") == "countdown", reply.body
    time.move_to(reply.body["starts_at"])
    return reply.body


def clear_runs(player, duel, time, *gaps):
    """Finish one more run after each of these many seconds."""
    game = game_of(player, duel)
    for gap in gaps:
        time.shift(gap)
        game = player.play(game, *up_to_run(game["runs"] + 1)[game["seq"] :])


def record(player, time, *gaps, **terms):
    """A recording that is won if it has eight runs, and is otherwise stopped early."""
    duel = begin(player, time, **terms)
    clear_runs(player, duel, time, *gaps)
    return resign(player, duel)


def take_up(player, duel, time, **terms):
    reply = join(player, duel, **terms)
    assert reply.body.get("status") == "countdown", reply.body
    time.move_to(reply.body["starts_at"])
    return look(player, duel)


def resign(player, duel):
    return player.post(f"duels/{duel['code']}/resign/").body


def notices(player):
    return [notice["text"] for notice in player.get("inbox/").body["notices"]]


def submit(player, path, **fields):
    token = player.client.cookies["csrftoken"].value
    return player.client.post(path, fields, headers={"X-CSRFToken": token})
