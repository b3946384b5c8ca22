"""Holds every reply that a test receives to the published schema."""

import re
from functools import cache
from typing import Any

from openapi_schema_validator import OAS30Validator


@cache
def _schema() -> Any:
    # Imported late: it needs Django's settings, which a client of a running server does not.
    from drf_spectacular.generators import SchemaGenerator

    return SchemaGenerator().get_schema(public=True)


@cache
def _validator(method: str, route: str, status: int) -> Any:
    replies = _schema()["paths"][route][method]["responses"]
    assert str(status) in replies, f"The schema has no {status} for {method} {route}"
    shape = replies[str(status)].get("content", {}).get("application/json", {}).get("schema", {})
    return OAS30Validator({**shape, "components": _schema()["components"]})


def check_reply(method: str, path: str, status: int, body: Any) -> None:
    for route, methods in _schema()["paths"].items():
        if method in methods and re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), path):
            _validator(method, route, status).validate(body)
            return
    assert status in {404, 405}, f"The schema has no {method} {path}"
