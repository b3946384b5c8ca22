"""Rearranging the unseen cards of every live deal changes no reply to anybody."""

import json
import os
import random
import re
from uuid import uuid4

import pytest

from games import engine
from games.engine import notation
from games.engine.state import STOCK, Draft, Flip, Shift
from games.models import Deal, Game
from quests.models import Quest
from tests.support.api import DEAL, RESIGN, codes
from tests.support.decks import face_down_places, rearranged

from .rows import Row
from .table import ROWS, SOCKETS
from .world import first_message

#: A salted hash commits the server to the whole deck, and tells nothing of it.
DECK_HASH = re.compile(r"\b[0-9a-f]{64}\b")


def live_deals():
    games = Game.objects.select_related("deal")
    # Practice shows its cards to whoever asks, by Undo.
    counting = [game for game in games if game.kind != "practice" and not game.is_public]
    sealed = [deal for deal in Deal.objects.all() if deal.is_sealed]
    live = {*(game.deal for game in counting), *sealed}
    return {deal for deal in live if face_down_places(deal.variant)}


def changes_shown(deal):
    """What each play did, for each game on the deal and for a quest's line."""
    for game in deal.games.all():
        logged = game.log.exclude(change="").order_by("seq").values_list("change", flat=True)
        yield map(notation.read_change, logged)
    for quest in Quest.objects.filter(deal=deal):
        positions = engine.replay(quest.rules, deal.cards, quest.line)
        yield [engine.apply(*each).change for each in zip(positions, quest.line, strict=False)]


def unseen_places(deal):
    """Those that no game on the deal has shown, nor will if the table's rows deal once more."""
    rules, unseen = engine.VARIANTS[deal.variant], face_down_places(deal.variant)
    numbered = tuple(engine.Card(place, "") for place in range(len(rules.cards)))
    for changes in changes_shown(deal):
        table = Draft(engine.opening(rules, numbered))
        for change in changes:
            for step in change.steps:
                if isinstance(step, Shift):
                    table.shift(*step)
                elif isinstance(step, Flip):
                    table.flip(step.pile)
                    unseen.discard(table.piles[step.pile][-1].rank)
        unseen -= {card.rank for card in table.piles[STOCK][-10:]}
    return unseen


def rearrange(deal, chance):
    deck = rearranged(deal.cards, unseen_places(deal), chance)
    Deal.objects.filter(pk=deal.pk).update(deck=notation.write_cards(deck))
    for game in deal.games.all():
        log = game.log.order_by("seq").values_list("action", flat=True)
        *_, game.position = engine.replay(game.rules, deck, map(notation.read_action, log))
        game.save(update_fields=["stored_position"])


def guesses(player, deal):
    """Questions about decks that have every hidden card right, with the opening right or wrong."""
    right, shown = list(deal.cards), set(range(len(deal.cards))) - face_down_places(deal.variant)
    hidden = min(
        face_down_places(deal.variant), key=lambda at: right[at].rank == right[max(shown)].rank
    )
    wrong = list(right)
    wrong[hidden], wrong[max(shown)] = right[max(shown)], right[hidden]
    for deck in (codes(right), codes(wrong)):
        typed = player.deal(deal.variant, deck=deck)["id"]
        upload = {"variant": deal.variant, "deck": deck, "seq": 0, "actions": [DEAL, RESIGN]}
        uploaded = player.post("offline-games/", upload | {"id": str(uuid4())}).body["id"]
        for path in (f"{typed}/advice/", f"{typed}/coach/", f"{uploaded}/analysis/"):
            yield Row("POST", f"/api/v1/games/{path}", {}, "-")


def replies(world, caller, rows, monkeypatch):
    found = {}
    for row in rows:
        with monkeypatch.context() as patch:
            # The same tokens, ids and shuffles each time, so that replies can be compared whole.
            noise = random.Random(0).randbytes
            patch.setattr(os, "urandom", noise)
            patch.setattr(random, "_urandom", noise)
            outcome = world.ask(caller, row)
        text = DECK_HASH.sub("", outcome.text)
        found[str(row)] = outcome.response.status_code, text, outcome.changed
    for path in SOCKETS:
        found[path] = json.loads(first_message(world.socket(caller, path)) or "null")
    return found


@pytest.mark.once
@pytest.mark.parametrize("caller", ["owner", "other"])
def test_no_reply_depends_on_the_unseen_cards_of_a_live_deal(world, caller, monkeypatch):
    deals = sorted(live_deals(), key=lambda deal: deal.pk)
    assert {game.kind for deal in deals for game in deal.games.all()} >= {
        "solo",
        "daily",
        "race",
        "league",
    }
    probes = [row for deal in deals for row in guesses(world.players[caller], deal)]
    # The admin only sends these callers to sign in.
    rows = [row for row in ROWS if not row.path.startswith("/admin/")] + probes
    before = replies(world, caller, rows, monkeypatch)
    assert {before[str(row)][0] for row in probes} == {202, 422}

    for deal in deals:
        rearrange(deal, random.Random(deal.pk))
    assert not {deal.deck for deal in deals} & {deal.deck for deal in live_deals()}
    after = replies(world, caller, rows, monkeypatch)
    assert [row for row in before if before[row] != after[row]] == []
