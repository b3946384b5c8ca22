"""The sheet of cards to print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from core.qr import qr_code
from games.guide import previews

from .cards import Issued


def sheet(request: HttpRequest, issued: list[Issued], *, title: str, back: str) -> HttpResponse:
    """The answer to the form itself, since a redirect would have to store the codes on the way."""
    page = previews.absolute(request, reverse("card"))
    printed = [
        {"name": player.username, "code": secrets.code, "qr": qr_code(f"{page}#{secrets.key}")}
        for player, secrets in issued
    ]
    context = {"cards": printed, "address": page.removeprefix("https://").removesuffix("/")}
    return render(request, "enrolment/sheet.html", context | {"title": title, "back": back})
