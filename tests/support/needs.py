"""Things that some tests need from the machine."""

import os
import shutil
from typing import NoReturn

import pytest
from playwright.sync_api import Playwright

# The headless shell is the same browser without its windows, and starts a page much sooner.
_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]


def missing(what: str) -> NoReturn:
    """Skip a test that cannot run here. In CI, where everything is installed, fail it."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI may not skip the tests that need it.")
    pytest.skip(f"{what} is missing. Install it and run the tests again.")


def find_chromium(playwright: Playwright) -> str | None:
    """`CHROMIUM` if it is set; else one on the PATH; else the one that Playwright installed."""
    chosen = os.environ.get("CHROMIUM")
    places = [chosen] if chosen else [*_NAMES, playwright.chromium.executable_path]
    return next((path for path in map(shutil.which, places) if path), None)


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        found = find_chromium(driver)
    raise SystemExit(0 if found else 1)
