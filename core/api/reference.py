"""The OpenAPI schema, as JSON and as a page of the site.

The usual viewers are megabytes of script that need inline styles and fail accessibility checks.
"""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

Json = dict[str, Any]

_LIMITS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "maxLength": "at most {} characters",
    "maxItems": "at most {} items",
}


@cache
def _schema() -> Json:
    schema: Json = SchemaGenerator().get_schema(public=True)
    return schema


class SchemaView(APIView):
    """drf-spectacular's own view works the schema out again for each request."""

    renderer_classes = [OpenApiJsonRenderer]

    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        return Response(_schema())


def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", _contents())


@cache
def _contents() -> Json:
    schema = _schema()
    return {
        "routes": [
            _route(method, path, operation)
            for path, operations in schema["paths"].items()
            for method, operation in operations.items()
        ],
        "objects": [
            {"name": name, "description": _prose(shape), "fields": _fields(shape)}
            for name, shape in schema["components"]["schemas"].items()
        ],
    }


def _route(method: str, path: str, operation: Json) -> Json:
    return {
        "id": operation["operationId"],
        "method": method.upper(),
        "path": path,
        "description": _prose(operation),
        "query": [
            {"name": item["name"], "type": _type(item["schema"]), "description": _prose(item)}
            for item in operation.get("parameters", [])
            if item["in"] == "query"
        ],
        "request": _body(operation.get("requestBody", {})),
        "replies": [
            {"status": status, "type": _body(reply), "description": _prose(reply)}
            for status, reply in sorted(operation["responses"].items())
        ],
    }


def _fields(shape: Json) -> list[Json]:
    return [
        {
            "name": name,
            "type": _type(field),
            "optional": name not in shape.get("required", []),
            "description": "" if "enum" in field and "* " in _prose(field) else _prose(field),
        }
        for name, field in shape.get("properties", {}).items()
    ]


def _body(part: Json) -> str:
    media = next(iter(part.get("content", {}).values()), None)
    return _type(media["schema"]) if media else ""


def _type(shape: Json) -> SafeString:
    if "$ref" in shape:
        name = shape["$ref"].rpartition("/")[2]
        words = format_html('<a href="#{0}">{0}</a>', name)
    elif "enum" in shape:
        values = ((value,) for value in shape["enum"] if value is not None)
        words = format_html_join(", ", "<code>{}</code>", values)
    elif choices := shape.get("oneOf") or shape.get("allOf"):
        words = format_html_join(" or ", "{}", ((_type(choice),) for choice in choices))
    elif "items" in shape:
        words = format_html("list of {}", _type(shape["items"]))
    else:
        words = format_html("{}", shape.get("format") or shape.get("type", "anything"))
    notes = [phrase.format(shape[key]) for key, phrase in _LIMITS.items() if key in shape]
    notes += ["or null"] if shape.get("nullable") else []
    return format_html("{}{}", words, "".join(f", {note}" for note in notes))


def _prose(part: Json) -> SafeString:
    """A description, with the spans between its backticks set as code."""
    spans = part.get("description", "").split("`")
    marked = (
        format_html("<code>{}</code>", span) if index % 2 else span
        for index, span in enumerate(spans)
    )
    return format_html_join("", "{}", ((span,) for span in marked))
