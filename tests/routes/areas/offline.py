"""Games that were played offline. Anyone may send one, but never over a game that exists."""

from uuid import uuid4

from games.engine import VARIANTS
from tests.support.api import DEAL, codes

from ..rows import rows

_API = """
POST   offline-games/                   200* 200* 200* 200* 200* 200* new-game
"""
_GAME = {
    "id": "0b9c6a52-7d0e-4f3b-9a41-5c2e8d7f1a36",
    "variant": "pyramid",
    "deck": codes(VARIANTS["pyramid"].cards),
    "seq": 0,
    "actions": [DEAL | {"milliseconds": 900}],
    "dealt_at": "2029-12-31T10:00:00Z",
    "hints": 1,
}

ROWS = list(rows("/api/v1/", _API))
BODIES = {"offline-games/": _GAME}
FUZZ_BODIES = {"offline_games_create": _GAME}


def real_fields(scene, operation):
    return {"id": str(uuid4())} if operation == "offline_games_create" else {}
