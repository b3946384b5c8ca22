"""The OpenAPI schema, and drf-spectacular's Swagger UI page for it."""

import json
from functools import cache
from threading import Lock
from typing import Any

from csp.decorators import csp_update
from django.conf import settings
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

#: drf-spectacular's generator is not thread-safe.
_generating = Lock()


@cache
def _schema() -> Any:
    """The reference is in English, so lazy strings are resolved before the schema is cached."""
    with translation.override(settings.LANGUAGE_CODE):
        return json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))


class SchemaView(APIView):
    """drf-spectacular's own view builds the schema again for each request, which is slow."""

    renderer_classes = [OpenApiJsonRenderer]

    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        with _generating:
            return Response(_schema())


# The split view has no inline script. As a page, it is already counted by `limit_pages`.
_page = SpectacularSwaggerSplitView.as_view(
    url_name="api-schema", template_name="api/reference.html", throttle_classes=[]
)
# DRF exempts its views from Django's middleware, but on a private site this is a page like any.
_page.login_required = True  # type: ignore[attr-defined]
# Swagger UI's stylesheet has its icons as data: URLs.
reference = csp_update({"img-src": ["'self'", "data:"]})(_page)
