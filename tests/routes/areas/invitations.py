"""Invitations to the site. It is open here; `test_who_gets_in.py` walks it when it is not."""

from ..rows import rows

_PAGES = """
GET    accounts/invitation/wrong/       302  302  302  302  302  302  read
POST   accounts/invitation/wrong/       302  302  302  302  302  302  social
POST   clubs/{club}/newcomers/          in   in   302  404  in   404  social wanted=1
"""

ROWS = list(rows("/", _PAGES))
