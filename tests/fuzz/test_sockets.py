"""Any messages in any order, over real sockets, while the duel goes on."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from duels.room import PHRASES
from tests.support import odd
from tests.support.duels import hear, look, open_socket
from tests.support.schema import check_reply

PING = '{"type": "ping"}'
LARGEST = 128 * 1024
JUNK, TOO_LARGE, DROPPED = 4400, 4413, 1009

sensible = st.just(PING) | st.sampled_from(list(PHRASES)).map(
    lambda phrase: json.dumps({"type": "say", "phrase": phrase})
)
# The names of the consumers' own handlers are among these.
types = st.sampled_from(["ping", "say", "duel.changed", "roll.call", "websocket.disconnect"])
shapes = st.fixed_dictionaries({"type": types | odd.values}, optional={"phrase": odd.values})
anything = st.one_of(
    (shapes | odd.values).map(json.dumps),
    st.text(max_size=20),
    st.binary(max_size=20) | sensible.map(str.encode),
    st.sampled_from([256, 257, LARGEST, LARGEST + 1]).map(PING.ljust),
    st.just("[" * 256),
)
# Short enough never to be too fast, which is tested with the duels.
talks = st.tuples(st.lists(sensible, max_size=4), st.lists(anything, max_size=2)).flatmap(
    lambda parts: st.permutations(parts[0] + parts[1])
)


def fate_of(message, in_a_room):
    """The code that docs/scripting/sockets.md says this message closes a socket with, if any."""
    if len(message if isinstance(message, bytes) else message.encode()) > LARGEST:
        return DROPPED
    if len(message) > 256:
        return TOO_LARGE
    with suppress(ValueError):
        match json.loads(message) if isinstance(message, str) else None:
            case {"type": "ping"}:
                return None
            case {"type": "say", "phrase": str(phrase)} if in_a_room and phrase in PHRASES:
                return None
    return JUNK


def converse(socket, messages, in_a_room):
    """All that the socket sends, until it closes as it should."""
    # If nothing else closes it, this last one does, and with a code that junk would not give.
    messages = [*messages, " " * 257]
    fates = [fate for message in messages if (fate := fate_of(message, in_a_room))]
    heard = []
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        with suppress(ConnectionClosed):
            for message in messages:
                socket.send(message)
        while True:
            heard.append(json.loads(socket.recv(30)))
    code = closed.value.rcvd.code if closed.value.rcvd else DROPPED
    # A frame too large to read drops the connection ahead of whatever was waiting its turn.
    assert code in {fates[0], DROPPED if DROPPED in fates else None}
    return heard


def test_a_room_sends_only_the_duel_whatever_it_is_sent(member):
    host, friend = member(), member()

    @odd.examples(20)
    @given(talks, st.integers(0, 3), st.integers(0, 2))
    @example([PING], 0, 3)
    def talk(messages, before, during):
        duel = host.post("duels/", {"mode": "friend"}).body
        route = f"duels/{duel['code']}/"
        life = ["join/", "resign/", "rematch/"]
        for step in life[:before]:
            friend.post(route + step)
        with open_socket(host, f"/ws/{route}") as socket:
            heard = [hear(socket)]
            for step in life[before:][:during]:
                friend.post(route + step)
            heard += converse(socket, messages, in_a_room=True)
        heard.append(look(host, duel))
        # The next example needs both players free.
        host.post(f"{route}resign/")
        for news in heard:
            check_reply("get", f"/api/v1/{route}", 200, news)
            assert (news.keys(), news["code"]) == (duel.keys(), duel["code"])
            assert news["you"]["said"] in {None, *PHRASES.values()}
        versions = [news["version"] for news in heard]
        assert versions == sorted(versions)

    talk()


@pytest.mark.once
def test_an_inbox_sends_only_its_news_whatever_it_is_sent(member):
    host, friend = member(), member()
    code = host.post("duels/", {"mode": "friend", "opponent": friend.name}).body["code"]
    notices = friend.get("inbox/").body["notices"]
    assert [notice["url"] for notice in notices] == [f"/duels/{code}/"]
    waiting = {"calls": [], "under_way": None, "contest": None}
    waiting |= {"unread": 1, "notices": notices}

    @odd.examples(15)
    @given(talks)
    def talk(messages):
        with open_socket(friend, "/ws/inbox/") as socket:
            heard = [hear(socket), *converse(socket, messages, in_a_room=False)]
        assert heard == [waiting] * len(heard)

    talk()
