from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework.serializers import Serializer


def bad_query(request: HttpRequest, query: Serializer[None]) -> HttpResponse:
    """The page for a query string that is not valid, saying what is wrong with it."""
    faults = {name: messages[0] for name, messages in query.errors.items()}
    return render(request, "leaderboards/bad_query.html", {"faults": faults}, status=400)
