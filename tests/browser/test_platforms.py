"""What differs between devices: themes, the menu, keyboard layouts and audio."""

import pytest
from playwright.sync_api import expect

from tests.support.table import TablePage

PHONE = {"viewport": {"width": 390, "height": 844}}
LIGHT, DARK = "rgb(255, 254, 251)", "rgb(27, 36, 33)"


def test_the_theme_is_the_one_chosen_or_else_the_system_s(visitor):
    page = visitor()
    page.goto("/privacy/")
    for system, chosen, colour in [
        ("light", "auto", LIGHT),
        ("dark", "auto", DARK),
        ("light", "dark", DARK),
        ("dark", "light", LIGHT),
    ]:
        page.emulate_media(color_scheme=system)
        page.evaluate("theme => document.documentElement.dataset.theme = theme", chosen)
        expect(page.locator("#settings")).to_have_css("background-color", colour)


def test_the_menu_and_a_dialog_close_without_the_browser_s_help(visitor):
    page = visitor(PHONE)
    page.goto("/privacy/")
    button, menu = page.get_by_role("button", name="Menu"), page.locator("#menu")
    for close in (button.click, lambda: page.keyboard.press("Escape"), page.locator("h1").focus):
        expect(menu).to_be_hidden()
        page.locator("h1").evaluate("heading => heading.tabIndex = -1")
        button.click()
        expect(menu).to_be_visible()
        close()
    button.click()
    page.mouse.click(5, 600)
    expect(menu).to_be_hidden()

    settings = page.locator("#settings")
    settings.evaluate("dialog => dialog.removeAttribute('closedby')")
    button.click()
    menu.get_by_role("button", name="Settings").click()
    settings.click(position={"x": 8, "y": 40})
    expect(settings).to_be_visible()
    page.mouse.click(2, 2)
    expect(settings).to_be_hidden()
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()


def test_a_shortcut_follows_a_latin_letter_and_the_place_of_any_other(table):
    table.page.goto("/")
    expect(table.page.locator(".pile").first).to_be_attached()
    presses = {
        "Russian": ({"key": "\N{CYRILLIC SMALL LETTER VE}", "code": "KeyD"}, "d"),
        "Russian capital": ({"key": "Ы", "code": "KeyS", "shiftKey": True}, "s"),
        "Russian undo": ({"key": "я", "code": "KeyZ", "ctrlKey": True}, "ctrl+z"),
        "Russian help": ({"key": "?", "code": "Digit7", "shiftKey": True}, "?"),
        "Greek": ({"key": "δ", "code": "KeyD"}, "d"),
        "AZERTY": ({"key": "a", "code": "KeyQ"}, "a"),
        "AZERTY undo": ({"key": "z", "code": "KeyW", "ctrlKey": True}, "ctrl+z"),
        "AZERTY digit": ({"key": "é", "code": "Digit2"}, "2"),
        "AZERTY digit with Shift": ({"key": "2", "code": "Digit2", "shiftKey": True}, "2"),
        "Dvorak": ({"key": "d", "code": "KeyH"}, "d"),
        "Dvorak, on D's key": ({"key": "e", "code": "KeyD"}, "e"),
        "Dvorak, on W's key": ({"key": ",", "code": "KeyW"}, ","),
        "Turkish F": ({"key": "ü", "code": "KeyG"}, "ü"),
    }
    names = table.page.evaluate(
        """async (presses) => {
          const link = document.querySelector("link[href*='board/keyboard']");
          const { keyName } = await import(link.href);
          return presses.map((press) => keyName(new KeyboardEvent("keydown", press)));
        }""",
        [press for press, _ in presses.values()],
    )
    assert dict(zip(presses, names, strict=True)) == {
        layout: name for layout, (_, name) in presses.items()
    }


@pytest.fixture
def sounding(visitor):
    page = visitor()
    page.add_init_script(
        "window.AudioContext = class extends AudioContext {"
        " constructor() { super(); window.audio = this; } }"
    )
    page.goto("/")
    expect(page.locator(".pile").first).to_be_attached()
    page.evaluate("document.documentElement.dataset.sound = 'true'")
    return TablePage(page)


def test_suspended_audio_resumes_at_a_move_made_on_a_cyrillic_keyboard(sounding):
    page = sounding.page
    page.keyboard.press("d")
    sounding.saved()
    page.evaluate("audio.suspend()")
    page.dispatch_event("body", "keydown", {"key": "\N{CYRILLIC SMALL LETTER VE}", "code": "KeyD"})
    assert len(sounding.saved().shows("t9")) == 7
    assert page.evaluate(
        "audio.state === 'running' || new Promise((r) => {"
        " audio.onstatechange = () => r(true); setTimeout(r, 10000, false); })"
    )


def test_a_reply_with_no_content_is_a_success(visitor):
    page = visitor()
    page.route("**/api/v1/nothing/", lambda route: route.fulfill(status=204))
    page.goto("/privacy/")
    reply = page.evaluate(
        """async () => {
          const { call } = await import(document.querySelector("link[href*='lib/api']").href);
          return call("DELETE", "nothing/");
        }"""
    )
    assert (reply["status"], reply["ok"]) == (204, True)
