"""The public pages' addresses in each language. They share their views and limits."""

from core.languages import PREFIXES

from ..rows import rows

_PAGES = """
GET    .                                200  200  200  200  200  200  -
GET    play/pyramid/                    200  200  200  200  200  200  -
GET    rules/pyramid/                   200  200  200  200  200  200  -
GET    learn/                           200  200  200  200  200  200  -
GET    learn/first-game/                200  200  200  200  200  200  -
GET    games/                           200  200  200  200  200  200  -
GET    daily/                           200  200  200  200  200  200  -
GET    how-to-play/                     200  200  200  200  200  200  -
GET    puzzles/                         200  200  200  200  200  200  -
GET    leaderboards/                    200  200  200  200  200  200  -
GET    leaderboards/spider-2/           200  200  200  200  200  200  -
GET    privacy/                         200  200  200  200  200  200  -
"""

#: One stands for all.
ROWS = list(rows("/ru/", _PAGES))
UNWALKED = tuple(f"{prefix}/" for prefix in PREFIXES if prefix != "ru")
