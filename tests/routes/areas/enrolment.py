"""Ada has made a card for Dot, who is on a tablet that no caller has."""

from enrolment.models import Card
from tests.support.cards import enrol

from ..rows import rows

_PAGES = """
GET    card/                    200  200  200  200  200  200  read
POST   card/                    302* 302* 302* 302* 200  302* read key={card_key}&shared=on
POST   card/                    200  200  200  200  200  200  - code=wrong
GET    card/again/              in   in   302  302  in   302  read
GET    card/who/                200  200  200  200  200  200  read
POST   card/who/                200  200  200  200  200  200  read card={card}
GET    card/take-off/           302  302  302  302  302  302  read
POST   card/take-off/           302  302  302  302  302  302  read card={card}
GET    clubs/mine/              in   in   302  302  in   302  read
GET    clubs/{club}/enrol/      in   in   200  404  in   404  read
POST   clubs/{club}/enrol/      in   in   200* 404  in   404  social names=Eve&agreed=Eve
GET    clubs/{club}/cards/      in   in   200  404  in   404  read
POST   clubs/{club}/cards/      in   in   200* 404  in   404  social card={card}
"""

_ADMIN = """
GET    .                in in in in in 200  read
POST   .                in in in in in 200* read action=replace&_selected_action={card}
GET    add/             in in in in in 403  read
GET    {card}/          in in in in in 302  read
GET    {card}/history/  in in in in in 200  read
POST   {card}/change/   in in in in in 302* read keeper=
POST   {card}/delete/   in in in in in 302* read post=yes
"""

ROWS = [*rows("/", _PAGES), *rows("/admin/enrolment/card/", _ADMIN)]
QUERIES = {"/card/": "next", "/card/who/": "next", "/admin/enrolment/card/": "q o"}


def things(world):
    card = enrol(world.players["owner"], world.things["club"], "Dot")["Dot"]
    card.typed_on(shared="on")
    return {"card": Card.objects.get().pk, "card_key": card.key}
