"""The owner's pages. `staff` is the owner, who at `member/` is asked for a password."""

from ..rows import rows

_PAGES = """
GET    .                in   in   404  404  in   200  read
POST   .                in   in   404  404  in   302* preferences name=Silk&sign_up=open
GET    start/           404  404  404  404  404  404  read
POST   start/           404  404  404  404  404  404  social owner_code=wrong&username=Eve
POST   invitations/     in   in   404  404  in   302  preferences note=Eve&uses=1&days=1
GET    member/?member=Ada  in   in   404  404  in   302  read
POST   member/?member=Ada  in   in   404  404  in   302  preferences do=make_link
POST   mail/            in   in   404  404  in   302  preferences
"""

ROWS = list(rows("/owner/", _PAGES))
