"""The database is there, but locked or unwritable."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.api import DEAL
from tests.support.duels import WIN, friends, game_of, look, sleep_until, up_to_run
from tests.support.table import TablePage

from .sites import eventually, wins_of

pytestmark = [pytest.mark.long, pytest.mark.plain, pytest.mark.service_worker]

#: If each waited its turn for the lock, the last would wait far longer than a board does.
CROWD = 12


@contextmanager
def holding(site, *statements):
    with site.connect() as database:
        for statement in statements:
            database.execute(statement)
        yield


def write_lock(site):
    return holding(site, "BEGIN IMMEDIATE")


def table_lock(site):
    return holding(site, "BEGIN", "LOCK TABLE games_game")


def row_locks(site):
    return holding(site, "BEGIN", "SELECT 1 FROM games_game FOR UPDATE")


@contextmanager
def full_disk(site):
    """Permissions would not stop root, but a limit on the size of files stops everyone."""
    limits = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(site):
    """As in a failover: the connections made meanwhile stay read-only afterwards."""
    with site.connect() as database:
        name = database.info.dbname
        database.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        database.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{name}' AND pid <> pg_backend_pid()"
        )
        try:
            yield
        finally:
            database.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")


@pytest.mark.parametrize(
    ("site", "fault"),
    [
        ("embedded", write_lock),
        ("embedded", full_disk),
        ("scaled", table_lock),
        ("scaled", row_locks),
        ("scaled", read_only),
    ],
    indirect=["site"],
)
def test_a_move_is_not_saved_yet_and_then_is_saved_once(site, fault, visitor):
    table = TablePage(visitor()).open()
    warning = table.page.locator("#connection")
    crowd = [(player := site.guest(), player.deal()) for _ in range(CROWD)]

    def move(player, game):
        return player.act(game, DEAL | {"id": "once"})

    with fault(site), ThreadPoolExecutor(CROWD) as pool:
        table.press("d")
        replies = pool.map(move, *zip(*crowd, strict=True))
        assert {(reply.status, reply.body["code"]) for reply in replies} == {(503, "unavailable")}
        expect(warning).to_contain_text("Not saved yet")
        table.press("u")
        expect(table.board).to_have_attribute("data-saved", "false")

    assert table.on_server()["seq"] == 2
    assert table.agrees_with_server()
    expect(warning).to_be_hidden()
    for player, game in crowd:
        eventually(lambda: move(player, game).status == 200)  # noqa: B023
        assert player.look(game)["seq"] == 1
    if fault is read_only:
        # The other server shares the site, and no request has used up its read-only connections.
        site.query(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )


def test_what_follows_a_saved_move_is_done_later_if_it_cannot_be_done_at_once(site):
    ada, bob = site.members
    leader, chaser = site.guest(), site.other.guest()
    won, behind = friends(ada, bob), friends(leader, chaser)
    sleep_until(behind["starts_at"])
    wins, solo = wins_of(ada), ada.deal()
    games = game_of(ada, won), game_of(leader, behind)

    with holding(site, "BEGIN", "LOCK TABLE duels_duel, leaderboards_record IN EXCLUSIVE MODE"):
        assert ada.play(solo, *WIN)["status"] == "won"
        assert ada.play(games[0], *WIN)["status"] == "won"
        leader.play(games[1], *up_to_run(2))
        assert (wins_of(ada), site.state_of(won)) == (wins, "started")

    eventually(lambda: wins_of(ada) == wins + 1 and site.state_of(won) == "finished")
    assert look(bob, won)["result"] == "lost"
    assert look(chaser, behind)["opponent"]["cleared"] == 26
