"""The inbox, and finding an opponent. Ada has an unread challenge from Cleo."""

from ..rows import rows

_API = """
GET    inbox/                           200  200  200  200  200  200  read
POST   inbox/read/                      200  200  200* 200  200  200  preferences
GET    lobby/                           200  200  200  200  200  200  read
GET    players/?q=cle                   200  200  200  200  200  200  social
"""

_PAGES = """
GET    inbox/                           200  200  200  200  200  200  read
GET    inbox/list/                      200  200  200  200  200  200  read
GET    players/?q=cle                   200  200  200  200  200  200  social
"""

_ADMIN = """
GET    .                                in   in   in   in   in   200  read
GET    add/                             in   in   in   in   in   403  read
GET    {notice}/                        in   in   in   in   in   302  read
GET    {notice}/history/                in   in   in   in   in   200  read
GET    {notice}/change/                 in   in   in   in   in   200  read
POST   {notice}/delete/                 in   in   in   in   in   302* read post=yes
"""

ROWS = [*rows("/api/v1/", _API), *rows("/", _PAGES), *rows("/admin/accounts/notice/", _ADMIN)]
QUERIES = {"/players/": "q", "/api/v1/players/": "q", "/admin/accounts/notice/": "q kind"}
FUZZ_BODIES = {"inbox_read_create": {"ids": [1]}}


def things(world):
    return {"notice": world.ada.notices.get(kind="challenge").pk}
