"""The variants, as the API describes them."""

from functools import cache
from typing import Any

from .engine import Variant


def summary(variant: Variant) -> dict[str, Any]:
    return {
        "slug": variant.slug,
        "name": variant.name,
        "cards": len(variant.cards),
        "runs": variant.runs_to_win,
    }


@cache
def with_tables(variant: Variant) -> dict[str, Any]:
    return summary(variant) | {"tables": variant.tables()}
