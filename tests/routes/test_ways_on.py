"""The masthead has only five ways on, so the rest of the site must be near them."""

import re

NEAR = """
    /games/ /today/ /together/ /learn/ /leaderboards/ /play/klondike-1/ /play/pyramid/ /puzzles/
    /daily/ /own-deal/ /duels/ /races/ /clubs/ /leaderboards/duels/ /how-to-play/ /inbox/ /profile/
    /history/ /accounts/login/ /privacy/ /api/
"""


def test_every_part_is_within_two_presses_of_the_table(client, db):
    def links(html):
        return set(re.findall(r'<a [^>]*?href="(/[^"?#]*)', html))

    first = links(re.search(r"(?s)<header.*?</header>", client.get("/").text)[0])
    second = {link for path in first for link in links(client.get(path).text)}
    assert set(NEAR.split()) - first - second == set()
