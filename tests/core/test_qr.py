import re
from xml.etree import ElementTree

from core.qr import qr_code


def test_a_code_scales_and_has_a_white_margin_of_four_modules():
    svg = ElementTree.fromstring(qr_code("https://cards.example.org/races/<b>/"))
    background, modules = svg
    side = int(svg.get("viewBox").split()[-1])
    corners = [int(each) for pair in re.findall(r"M(\d+),(\d+)", modules.get("d")) for each in pair]
    assert (min(corners), max(corners)) == (4, side - 5)
    assert (background.get("fill"), svg.get("width"), svg.get("height")) == ("white", None, None)
