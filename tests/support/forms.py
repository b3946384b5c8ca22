"""Submitting a page's form as a player."""


def submit(player, path, **fields):
    token = player.client.cookies["csrftoken"].value
    return player.client.post(path, {"csrfmiddlewaretoken": token, **fields})
