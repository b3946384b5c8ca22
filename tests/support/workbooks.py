"""Reading a workbook back, with another library than the one that wrote it."""

from io import BytesIO
from typing import Any

from openpyxl import load_workbook


def sheet_of(response: Any) -> Any:
    return load_workbook(BytesIO(response.getvalue())).active


def text_of(response: Any) -> str:
    """What a reply says: its body, or a workbook's cells."""
    if "spreadsheetml" in response.get("Content-Type", ""):
        return str(list(sheet_of(response).values))
    return str(response.getvalue().decode())
