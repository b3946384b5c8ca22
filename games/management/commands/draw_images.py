"""Draws the tables' textures, and the preview images and icons from the site's cards and logo."""

import base64
import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.loader import render_to_string

from games.engine import VARIANTS
from games.guide import decks, previews, rulebook
from games.guide.words import WORDS
from games.views.app import ICONS

if TYPE_CHECKING:
    from playwright.sync_api import Page

STATIC: Path = settings.STATICFILES_DIRS[0]
#: The cards are flat colours, so a palette loses little and takes a quarter of the room.
COLOURS = 192


class Command(BaseCommand):
    help = "Draw any texture, preview or icon that is missing. Needs the development tools."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--all", action="store_true", help="Draw them all again.")
        parser.add_argument("--chromium", help="The browser, if Playwright has not installed one.")

    def handle(self, *args: Any, **options: Any) -> None:
        if wordless := VARIANTS.keys() - WORDS.keys():
            raise CommandError(f"First add {', '.join(sorted(wordless))} to games/guide/words.py.")
        try:
            self._draw_textures(again=options["all"])
            self._photograph(again=options["all"], chromium=options["chromium"])
        except ImportError as error:
            raise CommandError(f"{error}. `make lint` installs the development tools.") from error

    def _draw_textures(self, *, again: bool) -> None:
        from games.guide.surfaces import TILES

        for path, draw in TILES.items():
            if again or not (STATIC / path).exists():
                (STATIC / path).parent.mkdir(exist_ok=True)
                draw().save(STATIC / path, optimize=True, quality=72)
                self.stdout.write(f"Drew static/{path}")

    def _photograph(self, *, again: bool, chromium: str | None) -> None:
        wanted = {
            path: drawing
            for path, drawing in _drawings().items()
            if again or not (STATIC / path).exists()
        }
        if not wanted:
            self.stdout.write("No image is missing.")
            return
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            for path, drawing in wanted.items():
                _save(_draw(page, drawing), STATIC / path)
                self.stdout.write(f"Drew static/{path}")


def _drawings() -> dict[str, dict[str, Any]]:
    """What the template needs for each image, by its path among the static files."""
    games = {
        previews.image_path(variant): (variant, variant.name, WORDS[slug].pitch)
        for slug, variant in VARIANTS.items()
    }
    home = previews.of_home()
    games[previews.image_path(None)] = (rulebook.SPIDER, home.title, home.description)
    icons = ICONS | {"img/icons/apple.png": (180, "apple")}
    return {
        path: {"variant": variant, "title": title, "pitch": pitch, **previews.IMAGE_SIZE}
        for path, (variant, title, pitch) in games.items()
    } | {path: {"icon": use, "width": size, "height": size} for path, (size, use) in icons.items()}


def _draw(page: "Page", drawing: dict[str, Any]) -> bytes:
    page.set_viewport_size({"width": drawing["width"], "height": drawing["height"]})
    logo = (STATIC / "img/logo.svg").read_text()
    back = base64.b64encode((STATIC / "img/looks/indigo.svg").read_bytes()).decode()
    cards = {"deck": decks.sprite("portraits"), "back": f"data:image/svg+xml;base64,{back}"}
    page.set_content(render_to_string("app/image.html", drawing | cards | {"logo": logo}))
    for sheet in ("site", "cards", "gallery", "images"):
        page.add_style_tag(path=STATIC / f"css/{sheet}.css")
    return page.screenshot(omit_background=True)


def _save(screenshot: bytes, path: Path) -> None:
    from PIL import Image

    path.parent.mkdir(exist_ok=True)
    image = Image.open(io.BytesIO(screenshot))
    image.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(path, optimize=True)
