from playwright.sync_api import expect

from tests.support.axe import serious_faults


def test_the_reference_lists_every_route_and_can_call_one_from_local_files(visitor, server):
    page, asked = visitor(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/")
    # The page is asking for the schema at this same moment.
    paths = page.request.get("/api/v1/schema/").json()["paths"]
    assert "/api/v1/games/{id}/actions/" in paths
    routes = page.locator(".opblock-summary-path")
    expect(routes).to_have_count(sum(map(len, paths.values())))
    assert set(routes.evaluate_all("all => all.map((each) => each.dataset.path)")) == set(paths)

    assert serious_faults(page) == []

    # A POST, which needs the CSRF token.
    lesson = page.locator("#operations-lesson-lesson_create")
    lesson.locator(".opblock-summary-control").click()
    lesson.get_by_role("button", name="Try it out").click()
    lesson.get_by_role("button", name="Execute").click()
    expect(lesson.locator(".live-responses-table tbody .response-col_status")).to_have_text("201")
    assert [url for url in asked if not url.startswith((server.url, "data:"))] == []
