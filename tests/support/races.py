"""Races, as their players' scripts would run them."""

from typing import Any

from .api import Player, Reply


def host(player: Player, **terms: Any) -> Any:
    reply = player.post("races/", {"variant": "spider-1", "seconds": 300, "rounds": 2} | terms)
    assert reply.status == 201, reply.body
    return reply.body


def ask(player: Player, race: Any, route: str, **body: Any) -> Reply:
    return player.post(f"races/{race['code']}/{route}/", body)


def do(player: Player, race: Any, route: str, **body: Any) -> Any:
    """The race after a request, which must be granted."""
    reply = ask(player, race, route, **body)
    assert reply.status == 200, reply.body
    return reply.body


def look(player: Player, race: Any) -> Any:
    return player.get(f"races/{race['code']}/").body


def game_of(player: Player, race: Any) -> Any:
    return player.look({"id": look(player, race)["game"]})


def play(player: Player, race: Any, *actions: Any) -> Any:
    return player.play(game_of(player, race), *actions)


def table(race: Any, *columns: str) -> list[tuple[Any, ...]]:
    """The standings, by name and the columns asked for."""
    return [(row["name"], *map(row.get, columns)) for row in race["standings"]]
