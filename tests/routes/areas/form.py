"""Strict games and the form board."""

from ..rows import rows

_API = """
POST   games/                       201* 201* 201* 201* 201* 201* - variant=spiderette&strict=1
POST   games/                       422  422  422  422  422  422  - variant=mrs-mop&strict=1
GET    leaderboards/spider-2/form/  200  200  200  200  200  200  read
GET    leaderboards/mrs-mop/form/   404  404  404  404  404  404  -
"""
_PAGES = """
GET    leaderboards/spider-2/form/  200  200  200  200  200  200  read
GET    leaderboards/mrs-mop/form/   404  404  404  404  404  404  -
"""

ROWS = [*rows("/api/v1/", _API), *rows("/", _PAGES)]
QUERIES = {
    "/leaderboards/spider-2/form/": "following page",
    "/api/v1/leaderboards/spider-2/form/": "following page",
}
