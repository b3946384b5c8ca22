"""A page shows who is playing and how things stand, so no cache may keep one."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers

from .api.throttling import View, is_page


def keep_no_page(get_response: View) -> View:
    """Middleware. A view whose reply may be kept says so with a `Cache-Control` of its own."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if is_page(request) and "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response

    return middleware
