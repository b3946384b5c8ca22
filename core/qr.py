"""QR codes for links."""

import segno


def qr_code(link: str) -> str:
    """An inline SVG, with the white margin of four modules that scanners need."""
    return segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=4)
