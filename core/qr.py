"""QR codes for links."""

from django.utils.safestring import SafeString
from qrcode import make
from qrcode.image.svg import SvgPathFillImage


def qr_code(link: str) -> SafeString:
    """An inline SVG as wide as CSS makes it, with the white margin that scanners need."""
    image = make(link, image_factory=SvgPathFillImage, border=4)
    for size in ("width", "height"):
        del image.get_image().attrib[size]
    # It holds only squares, and none of the link's text.
    return SafeString(image.to_string(encoding="unicode"))
