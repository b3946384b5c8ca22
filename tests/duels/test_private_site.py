"""On a private site, a duel's link is only for members."""


def test_the_page_does_not_promise_that_a_friend_needs_no_account(ada, settings):
    assert "need no account" in ada.client.get("/duels/").text
    settings.PRIVATE = True
    assert "to another member" in ada.client.get("/duels/").text
