import re

import segno

from core.qr import qr_code


def test_a_code_has_a_white_margin_of_four_modules():
    link = "https://cards.example.org/races/ABCDEF/"
    side = len(segno.make_qr(link).matrix) + 2 * 4
    assert f'viewBox="0 0 {side} {side}"' in qr_code(link)
    assert re.search(f'fill="#fff" d="M0 0h{side}v{side}', qr_code(link))
