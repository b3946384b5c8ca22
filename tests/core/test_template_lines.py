"""djLint leaves some long lines as they are, so those are broken by hand."""

from django.conf import settings

TEMPLATES = settings.ASSETS_DIR / "templates"
LONGEST_LINE = 200


def test_no_line_of_a_page_is_too_long_to_read():
    too_long = [
        f"{path.relative_to(TEMPLATES)}:{number}"
        for path in TEMPLATES.rglob("*.html")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > LONGEST_LINE
    ]
    assert too_long == []
