"""The page that replays a house player's game."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from core.api.throttling import limited
from games import catalogue, engine, replays
from games.engine import notation
from games.house import Strength
from games.house_players import PLAYERS
from games.services import access

from ..rated import showing


@require_safe
@limited("costly")
def replay(request: HttpRequest, game_id: UUID, strength: str) -> HttpResponse:
    """Whoever may watch the person's game may watch the house's on its cards."""
    viewer = current_player(request)
    game = access.visible_game(viewer=viewer, game_id=game_id)
    row = showing.counted(game)
    rival = row and next((each for each in row.rivals if each.strength == strength), None)
    if not (row and rival):
        raise Http404
    opening = engine.opening(game.rules, game.deal.cards)
    plays = map(notation.read_action, row.lines[strength].split())
    start = {
        "id": game.id,
        "variant": catalogue.with_tables(game.rules),
        "opening": {"score": opening.score, "piles": engine.visible_piles(opening)},
        "actions": [engine.action_to_json(play) | {"seconds": 0} for play in plays],
        **replays.proof(game),
    }
    context = {
        "game": game,
        "variant": game.rules,
        "start": start,
        "rival": PLAYERS[Strength(strength)],
        "outcome": showing.in_words(rival.outcome),
        "is_own": access.is_owner(viewer, game),
    }
    return render(request, "leaderboards/rival_replay.html", context)
