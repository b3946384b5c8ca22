"""Players who call the API as a script would: with a cookie jar and a CSRF token."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import httpx
from django.test import Client

from games import engine
from tests.games.engine.wins import winning_game

from .schema import check_reply
from .server import NO_TLS

Json = dict[str, Any]

DEAL, UNDO, RESIGN = {"type": "deal"}, {"type": "undo"}, {"type": "resign"}


def move(source: str, target: str, count: int = 1) -> Json:
    return {"type": "move", "from": source, "to": target, "count": count}


def codes(deck: Iterable[engine.Card]) -> list[str]:
    return [card.code for card in deck]


class Reply(NamedTuple):
    status: int
    body: Any
    headers: Mapping[str, str]


class Player:
    """Calls the site in this process, and checks each reply against the schema."""

    def __init__(self) -> None:
        self.client: Any = Client(enforce_csrf_checks=True)
        self.get("me/")

    def send(self, method: str, path: str, content: bytes = b"", **headers: str) -> Reply:
        token = self.client.cookies.get("csrftoken")
        headers = {"X-CSRFToken": token.value if token else ""} | headers
        kind = headers.pop("content_type", "application/json")
        response = self.client.generic(method, f"/api/v1/{path}", content, kind, headers=headers)
        body = response.json() if response.content else None
        route = f"/api/v1/{path}".partition("?")[0]
        check_reply(method.lower(), route, response.status_code, body)
        return Reply(response.status_code, body, response.headers)

    def get(self, path: str) -> Reply:
        return self.send("GET", path)

    def post(self, path: str, body: Any = None, method: str = "POST") -> Reply:
        return self.send(method, path, b"" if body is None else json.dumps(body).encode())

    def deal(self, variant: str = "spider-1", **more: Any) -> Any:
        reply = self.post("games/", {"variant": variant, **more})
        assert reply.status == 201, reply.body
        return reply.body

    def act(self, game: Json, *actions: Any) -> Reply:
        return self.post(f"games/{game['id']}/actions/", {"seq": game["seq"], "actions": actions})

    def play(self, game: Json, *actions: Any) -> Any:
        """The game after these actions, which must all be accepted."""
        remaining = [a if isinstance(a, dict) else engine.action_to_json(a) for a in actions]
        while batch := remaining[:100]:
            reply = self.act(game, *batch)
            if reply.body.get("code") == "unseen_card":
                batch = batch[: reply.body["index"]]
                reply = self.act(game, *batch)
            assert reply.status == 200, reply.body
            game, remaining = reply.body, remaining[len(batch) :]
        return game

    def look(self, game: Json) -> Any:
        return self.get(f"games/{game['id']}/").body

    def win_practice(self, variant: str = "spider-1") -> Any:
        deck, plays = winning_game(variant)
        return self.play(self.deal(variant, deck=codes(deck)), *plays)


class RemotePlayer(Player):
    """Calls a running server over a socket."""

    def __init__(self, url: str, cookies: Any = None) -> None:
        self.client = httpx.Client(base_url=url, cookies=cookies, timeout=30, verify=NO_TLS)
        self.get("me/")

    def send(self, method: str, path: str, content: Any = b"", **headers: str) -> Reply:
        token = self.client.cookies.get("csrftoken", "")
        headers = {"X-CSRFToken": token, "Content-Type": "application/json"} | headers
        response = self.client.request(method, f"/api/v1/{path}", content=content, headers=headers)
        body = response.json() if response.content else None
        return Reply(response.status_code, body, response.headers)
