"""Every error leaves the API as `{"code", "detail"}`."""

import logging
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import exceptions as django_errors
from django.http import Http404, JsonResponse
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse
from rest_framework import exceptions, serializers

from ..backends import DATABASE_TROUBLE

logger = logging.getLogger(__name__)

_MOST_FAULTS = 5


class Problem(Exception):
    """A refusal, with a sentence that a player can act on. `extra` is added to the reply."""

    def __init__(self, status: int, code: str, detail: str | Promise, **extra: Any) -> None:
        # A problem is made while its request is answered, so a lazy string is translated now.
        self.status, self.code, self.detail, self.extra = status, code, str(detail), extra
        super().__init__(self.detail)

    def body(self) -> dict[str, Any]:
        # A message may quote the request, whose JSON can carry a lone surrogate. UTF-8 cannot.
        detail = self.detail.encode(errors="replace").decode()
        return {"code": self.code, "detail": detail, **self.extra}

    def response(self) -> JsonResponse:
        headers = {"WWW-Authenticate": "Bearer"} if self.status == 401 else None
        return JsonResponse(self.body(), status=self.status, headers=headers)


def unavailable() -> Problem:
    return Problem(503, "unavailable", _("The server cannot save just now. Try again soon."))


def busy() -> Problem:
    detail = _("The server has too many requests like this one. Try again soon.")
    return Problem(503, "busy", detail)


def too_fast() -> Problem:
    return Problem(429, "too_fast", _("That was too fast. Wait a moment, then try again."))


def too_large() -> Problem:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    detail = _("A request may be at most %(limit)d KB.") % {"limit": limit}
    return Problem(413, "too_large", detail)


class ErrorSerializer(serializers.Serializer[None]):
    code = serializers.CharField(help_text="A short name for the fault, which does not change.")
    detail = serializers.CharField(help_text="A sentence that a player can act on.")


_MEANINGS = {
    400: "The request is malformed.",
    401: "The token is wrong, or the site is private and the caller is not signed in.",
    403: "The CSRF token is missing or wrong.",
    404: "There is no such thing, or it is not yours to see.",
    413: "The request is larger than 64 KB.",
    422: "The rules forbid it. Nothing has changed.",
    429: "Requests are coming too fast. `Retry-After` says how long to wait.",
    503: "The server is busy, or its database is away. Send the request again, with the same ids.",
}


def errors(*statuses: int) -> dict[int, OpenApiResponse]:
    """For a route's schema: errors besides those that `add_usual_errors` gives it."""
    return {status: OpenApiResponse(ErrorSerializer, _MEANINGS[status]) for status in statuses}


def add_usual_errors(result: dict[str, Any], **others: Any) -> dict[str, Any]:
    """A hook of drf-spectacular's. Most of a route's errors follow from what it takes."""
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            has_body = "requestBody" in operation
            has_query = any(each["in"] == "query" for each in operation.get("parameters", ()))
            applies = {
                400: has_body or has_query,
                403: method != "get",
                404: "{" in path,
                413: has_body,
                422: False,
            }
            usual = {
                str(status): {"content": content, "description": meaning}
                for status, meaning in _MEANINGS.items()
                if applies.get(status, True)
            }
            operation["responses"] = dict(sorted((usual | operation["responses"]).items()))
    return result


def handle_exception(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    problem = as_problem(error)
    if problem is None:
        return None
    response = problem.response()
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = wait
    return response


def as_problem(error: Exception) -> Problem | None:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError():
            return Problem(400, "malformed", " ".join(list(_faults(error.detail))[:_MOST_FAULTS]))
        case exceptions.ParseError():
            return Problem(400, "malformed", str(error.detail))
        case django_errors.RequestDataTooBig():
            return too_large()
        case django_errors.SuspiciousOperation() | django_errors.BadRequest():
            return Problem(400, "malformed", _("The request could not be read. Send JSON."))
        case exceptions.Throttled():
            return too_fast()
        case _ if isinstance(error, DATABASE_TROUBLE):
            logger.error("The database is not answering: %s", error)
            return unavailable()
        case Http404():
            return Problem(404, "not_found", _("There is nothing at this address."))
        case exceptions.APIException():
            return Problem(error.status_code, error.default_code, str(error.detail))
    return None


def _faults(detail: Any, path: str = "") -> Iterator[str]:
    """DRF's nested messages as sentences, such as `actions.2.count: A valid integer is…`."""
    if isinstance(detail, str):
        yield f"{path}: {detail}" if path else detail
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        is_field = key != "non_field_errors" and (
            isinstance(detail, dict) or not isinstance(inner, str)
        )
        yield from _faults(inner, f"{path}.{key}".lstrip(".") if is_field else path)
