"""Only a game's own player is told what it means. Anybody may ask what they have earned."""

from ..rows import rows

_API = """
GET    games/{playing}/highlights/      404  404  200  404  404  404  read
GET    games/{lost}/highlights/         404  404  200  404  404  404  -
GET    achievements/                    200  200  200  200  200  200  read
"""

ROWS = rows("/api/v1/", _API)
