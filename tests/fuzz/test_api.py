"""Schemathesis calls every operation in the schema that a running site publishes."""

import json
from datetime import UTC, datetime, timedelta
from itertools import product
from urllib.parse import quote
from uuid import UUID

import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from games.engine import VARIANTS
from tests.routes.areas import defined, gathered
from tests.support import odd
from tests.support.api import DEAL, RESIGN, RemotePlayer
from tests.support.duels import friends, leave_duel
from tests.support.puzzles import stock

pytestmark = pytest.mark.long

CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]

#: A body that each operation accepts, if it needs one.
BODIES = {
    "me_partial_update": {"preferences": {"level": "spider-2"}},
    "games_create": {"variant": "scorpion", "winnable": False, "ends": [str(UUID(int=0))]},
    "games_actions_create": {"seq": 1, "actions": [{"type": "undo", "id": "a"}]},
    "games_clock_create": {"event": "beat"},
    "duels_create": {"mode": "friend", "strength": "easy", "rated": True},
    "duels_join_create": {"rated": True},
    "reports_create": {"note": "A rude name."},
    **dict(gathered("FUZZ_BODIES")),
}


class Scene:
    """Real things for a player to ask about. The first of each suits the operation."""

    def __init__(self, site, player, rival, puzzles):
        self.site, self.player, self.rival, self.puzzles = site, player, rival, puzzles
        self.lost = player.play(player.deal("spider-4"), DEAL, RESIGN)
        self.over = friends(rival, player)
        self.race = self.over["game"]
        player.post(f"duels/{self.over['code']}/resign/")
        self.others = [rival.deal()["id"], player.post("daily/pyramid/").body["id"]]

    def real(self, operation, name):
        player, rival = self.player, self.rival
        for real in defined("real"):
            if found := real(self, operation, name):
                return found
        match name:
            case "variant":
                return list(VARIANTS)
            case "day":
                return [str(datetime.now(UTC).date() - timedelta(days)) for days in (1, 0, -1, 999)]
            case "name":
                return [rival.name, rival.name.upper(), getattr(player, "name", "Guest")]
            case "id" if "review" in operation:
                return [self.lost["id"], self.race, *self.others]
            case "id" if "question" in operation:
                return [player.post(f"games/{self.lost['id']}/review/").body["id"]]
            case "id":
                game = player.play(player.deal("spider-2", winnable=False), DEAL)
                return [game["id"], self.lost["id"], self.race, *self.others]
            case "code":
                leave_duel(player)
                leave_duel(rival)
                named = {"opponent": player.name} if hasattr(player, "name") else {}
                invitation = rival.post("duels/", {"mode": "friend", **named}).body["code"]
                if "join" in operation or "decline" in operation:
                    return [invitation, self.over["code"]]
                if "rematch" in operation:
                    return [self.over["code"], invitation]
                return [self.over["code"], invitation, friends(rival, player)["code"]]
        raise NotImplementedError(f"Say what a real {name} is, for {operation}.")


def spoilt(value):
    """Copies of a JSON value, each with one of its leaves replaced by one odd word."""
    match value:
        case dict():
            return [value | {key: bad} for key in value for bad in spoilt(value[key])]
        case []:
            return [[bad] for bad in odd.WORST]
        case list():
            return [[bad, *value[1:]] for bad in spoilt(value[0])]
    return odd.WORST


def call(player, case):
    cookies = dict(player.client.cookies)
    # The schema's session cookie is not for Schemathesis to invent.
    case.cookies = {}
    request = case.as_transport_kwargs(base_url=str(player.client.base_url))
    response = player.client.request(
        request["method"],
        request["url"],
        params=request["params"],
        content=json.dumps(request["json"]) if "json" in request else request.get("data"),
        headers={"X-CSRFToken": cookies["csrftoken"], "Content-Type": "application/json"},
    )
    case.validate_response(response, checks=CHECKS)
    return response.status_code


def exercise(operation, scene, player):
    name = operation.definition.raw["operationId"]
    real = {each.name: scene.real(name, each.name) for each in operation.path_parameters}
    path = {key: choices[0] for key, choices in real.items()}
    body = BODIES[name] if operation.body else None
    # Only a player with a name can challenge, or be challenged.
    is_member = hasattr(player, "name")
    if name == "duels_create" and is_member:
        body = body | {"opponent": scene.rival.name}
    if name == "reports_create":
        body = body | {"player": scene.rival.name}
    for real_fields in defined("real_fields"):
        body = body and body | real_fields(scene, name)

    def send(path, body):
        content = {"body": body, "media_type": "application/json"} if body else {}
        return call(player, operation.Case(path_parameters=path, **content))

    if is_member or not ("decline" in name or name.startswith(("clubs_", "leagues_"))):
        assert send(path, body) < 300, f"{operation.label} was never reached."

    # Schemathesis never sends half a surrogate pair, and seldom a NUL or the last of all days.
    if is_member:
        for bad in spoilt(body) if body else ():
            send(path, bad)
        for key, word in product(path.keys() & {"name", "day"}, odd.WORST):
            send(path | {key: quote(word, errors="surrogatepass")}, body)

    has_input = bool(operation.body or operation.query)
    modes = list(GenerationMode) if has_input else [GenerationMode.POSITIVE]

    @odd.examples(15 if has_input else 3)
    @given(st.one_of([operation.as_strategy(mode) for mode in modes]), st.data())
    def generated(case, data):
        for key, choices in real.items():
            if data.draw(st.integers(0, 9)) < 9:
                case.path_parameters[key] = choices[data.draw(st.integers(0, len(choices) - 1))]
        has_seq = isinstance(case.body, dict) and "seq" in case.body
        if has_seq and name.startswith("games_") and data.draw(st.booleans()):
            case.body["seq"] = player.look({"id": real["id"][0]})["seq"]
        call(player, case)

    generated()


@pytest.mark.parametrize("who", ["member", pytest.param("guest", marks=pytest.mark.once)])
def test_no_request_gets_a_500_or_a_reply_that_breaks_the_schema(site, member, who):
    player = member() if who == "member" else RemotePlayer(site.url)
    schema = schemathesis.openapi.from_dict(player.get("schema/").body)
    schema.config.generation.update(with_security_parameters=False)
    scene = Scene(site, player, rival=member(), puzzles=stock(site, 10))
    for operation in schema.get_all_operations():
        exercise(operation.ok(), scene, player)
