"""Chromium, pointed at a running server."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import find_chromium, missing
from tests.support.table import DESKTOP, TablePage

expect.set_options(timeout=15_000)


# Not for the whole session: Django will not use its database while Playwright's loop is running.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        path = find_chromium(playwright) or missing("Chromium, for the browser tests,")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visitor(chromium, server, request):
    """Makes a new visitor's page. A script error or a breach of the CSP there fails the test."""
    contexts, faults = [], []
    # The worker downloads the whole offline table for each new visitor, so a test must ask for it.
    workers = "allow" if request.node.get_closest_marker("service_worker") else "block"
    usual = {"base_url": server.url, "service_workers": workers}

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))

    def arrive(device=DESKTOP, **options):
        context = chromium.new_context(**usual | device | options)
        context.on("page", watch)
        contexts.append(context)
        return context.new_page()

    yield arrive
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def table(visitor):
    return TablePage(visitor())
