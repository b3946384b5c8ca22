"""Finding a game, and reading its rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.guests import current_player, ensure_player
from core.api.throttling import limited_post

from ..engine import Variant
from ..guide import previews, rulebook
from ..guide.words import WORDS
from ..services import favourites
from ..services.gallery import entries

LONGEST_QUERY = 60


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:LONGEST_QUERY]
    # Those that do not match are sent hidden, so that the script can widen the search.
    games = [(entry, entry.matches(query)) for entry in entries(current_player(request))]
    context = {
        "games": games,
        "found": sum(matches for _, matches in games),
        "query": query,
        "longest_query": LONGEST_QUERY,
        "preview": previews.of_gallery(),
    }
    return render(request, "games/gallery.html", context)


@limited_post("preferences")
def favourite(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Star a game, or with `remove` take its star away."""
    if "remove" in request.POST:
        favourites.remove(player=current_player(request), variant=variant)
    else:
        favourites.add(player=ensure_player(request), variant=variant)
    return redirect(f"{reverse('gallery')}#{variant.slug}")


@require_safe
def rules(request: HttpRequest, variant: Variant) -> HttpResponse:
    rules = rulebook.rules_of(variant)
    context = {
        "variant": variant,
        "words": WORDS[variant.slug],
        "rules": rules,
        "layout": next(rule for rule in rules if rule.topic is rulebook.Topic.LAYOUT),
        "differences": rulebook.differences(variant),
        "spider": rulebook.SPIDER,
        "preview": previews.of_rules(variant),
    }
    return render(request, "games/rules.html", context)
