"""Joining, leaving and hosting."""

import pytest

from races.models import Race
from races.services import rooms, seats
from tests.support.api import DEAL, Player
from tests.support.races import ask, do, game_of, host, look, play, table


def test_anybody_may_look_but_only_the_host_starts(room, bob, stranger):
    seen = look(stranger, room)
    assert (seen["you"]["state"], seen["game"]) == ("onlooker", None)
    assert table(seen, "guest") == [("ada", None), ("bob", None), ("Cat", True)]
    assert {ask(player, room, "start").body["code"] for player in (bob, stranger)} == {"not_host"}


def test_joining_twice_takes_one_seat_and_can_change_a_nickname(room, cat):
    assert do(cat, room, "join")["version"] == room["version"]
    assert table(do(cat, room, "join", name="Kit")) == [("ada",), ("bob",), ("Kit",)]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary\u00a0 Ann\n", "Mary Ann"),
        ("\ufeffZoe\u0308\u200b", "Zoë"),
        ("\u202eDan", "Dan"),
        ("李雷", "李雷"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("<b>Dan</b>", "<b>Dan</b>"),
    ],
)
def test_a_nickname_is_tidied(room, stranger, typed, kept):
    assert table(do(stranger, room, "join", name=typed))[-1] == (kept,)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((name, "bad_name") for name in ("", "\u200b", "...", "x" * 31, "Admin")),
        *((name, "name_taken") for name in ("cat", "C\u0430t", "\uff23at", "B0B", "a.d.a")),
    ],
)
def test_a_nickname_that_would_confuse_is_refused(room, stranger, typed, code):
    assert ask(stranger, room, "join", name=typed).body["code"] == code
    assert len(look(stranger, room)["standings"]) == 3


def test_a_member_who_comes_after_their_namesake_keeps_their_name(room, member):
    assert table(do(member("cat"), room, "join"))[2:] == [("Cat (3)",), ("cat",)]


def test_a_full_room_can_still_be_watched(room, bob, stranger, monkeypatch):
    monkeypatch.setattr(seats, "MOST_RACERS", 3)
    assert ask(stranger, room, "join", name="Dan").body["code"] == "full"
    do(bob, room, "leave")
    assert do(stranger, room, "join", name="Dan")["you"]["state"] == "seated"


def test_a_locked_room_takes_nobody_new(room, ada, cat, stranger):
    do(ada, room, "lock", locked=True)
    assert ask(stranger, room, "join", name="Dan").body["code"] == "closed"
    do(cat, room, "join", name="Kit")
    do(ada, room, "lock", locked=False)
    do(stranger, room, "join", name="Dan")


def test_removal_ends_a_game_and_can_be_undone(race, ada, cat, time):
    game = play(cat, race, DEAL)
    hosts = do(ada, race, "racers/3/remove")
    assert table(hosts) == [("ada",), ("bob",)]
    assert hosts["you"]["removed"] == [{"id": 3, "name": "Cat"}]
    assert cat.look(game)["status"] == "ended"
    assert ask(cat, race, "join", name="Other").body["code"] == "removed"
    assert ask(ada, race, "racers/1/remove").body["code"] == "not_removable"

    time.shift(300)
    do(ada, race, "racers/3/readmit")
    assert table(do(cat, race, "join"), "points")[0] == ("Cat", 1)


def test_leaving_and_joining_again_gives_no_second_try(race, cat):
    game = play(cat, race, DEAL)
    do(cat, race, "leave")
    do(cat, race, "join")
    assert (game_of(cat, race)["id"], game_of(cat, race)["status"]) == (game["id"], "ended")


def test_the_room_goes_on_when_the_host_leaves(room, ada, bob):
    assert do(ada, room, "leave")["host"] == 2
    assert do(ada, room, "join")["you"]["host"] is False
    assert do(bob, room, "start")["status"] == "countdown"


def test_a_host_who_is_away_has_a_stand_in_until_they_return(room, ada, bob, time):
    time.shift(61)
    assert look(bob, room)["you"]["host"]
    assert ask(bob, room, "racers/1/remove").body["code"] == "not_removable"
    assert ask(bob, room, "racers/2/host").body["code"] == "standing_in"
    assert do(bob, room, "start")["status"] == "countdown"
    assert look(ada, room)["you"]["host"]


def test_the_host_can_hand_the_room_over(room, ada, cat):
    assert do(ada, room, "racers/3/host")["host"] == 3
    assert ask(ada, room, "start").body["code"] == "not_host"
    assert do(cat, room, "racers/1/host")["host"] == 1


def test_a_player_keeps_only_so_many_empty_rooms(room, ada):
    for _ in range(rooms.MOST_EMPTY + 2):
        host(ada)
    assert Race.objects.count() == rooms.MOST_EMPTY + 1
    assert look(ada, room)["status"] == "waiting"


@pytest.mark.parametrize(
    "shape", ["{}", " {} ", "“{}”.", "https://example.org/races/{}/screen/?from=chat"]
)
def test_a_typed_code_leads_to_the_room(room, shape):
    code, client = room["code"], Player().client
    shown = code if "/" in shape else f"{code[:3]} {code[3:6]}\u2011{code[6:]}".upper()
    assert client.get("/races/", {"code": shape.format(shown)}).url == f"/races/{code}/"
    assert "There is no such race" in client.get("/races/", {"code": shape}).text
