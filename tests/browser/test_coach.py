import re

import pytest
from playwright.sync_api import expect

from coach.learning.lessons import LESSONS
from games.engine import Resign, StockDeal, action_from_json
from games.expert import playing
from games.solver import warm_up
from tests.support.analysis import blundered
from tests.support.axe import serious_faults
from tests.support.coach import thrown_away
from tests.support.course import wrong_line
from tests.support.server import Server
from tests.support.table import DESKTOP, UPRIGHT, TablePage

pytestmark = pytest.mark.long

#: The solver runs at a low priority, so beside other tests it is slow to load.
SOLVER_START_MS = 90_000


@pytest.fixture(scope="module")
def solving_server():
    # So that the server's child finds the solver and the expert compiled.
    warm_up()
    playing.warm_up()
    with Server(SPINNERET_SOLVER="on", SPINNERET_THROTTLE="off") as running:
        yield running


@pytest.fixture
def coached(visitor, solving_server):
    return TablePage(visitor(base_url=solving_server.url))


def ask(table):
    table.help("Can I still win?")
    return table.page.get_by_role("region", name="Coach")


def make_line(table, line, press="click"):
    for play in line:
        table.saved().still()
        if isinstance(play, StockDeal):
            getattr(table, press)("stock")
        elif press == "tap":
            table.tap(play.source, play.count)
            table.tap(play.target)
        else:
            table.play(play)


def test_the_coach_is_fetched_when_asked_for_and_makes_the_game_practice(coached):
    fetched = []
    coached.page.on("request", lambda request: fetched.append(request.url))
    notes = coached.open().page.locator(".table-setting .deal-notes")
    expect(notes).to_have_text("Random deal", use_inner_text=True)
    assert not [url for url in fetched if "coach" in url]

    panel = ask(coached)
    coached.button("Ask").click()
    expect(panel).to_contain_text("Yes. There is a win from here", timeout=SOLVER_START_MS)
    expect(panel).to_contain_text("seeing every card")
    expect(notes.get_by_text("Practice")).to_be_visible()
    assert not serious_faults(coached.page)
    coached.press("d")
    expect(panel).to_be_hidden()


def test_microsofts_habits_include_winnable_deals(coached):
    with coached.open().page.expect_request("**/api/v1/games/"):
        coached.page.get_by_role("button", name="winnable deals").click()
    assert coached.api("GET", "me/")["preferences"]["winnable"]


def test_a_lost_game_goes_back_and_follows_the_line_step_by_step(coached):
    cards = coached.deal("pyramid", *thrown_away()).cards()
    panel = ask(coached)
    expect(panel).to_contain_text("No. Every way", timeout=SOLVER_START_MS)
    assert coached.still().cards() == cards
    assert not coached.cards_under(panel)
    coached.button("Go back there").click()
    coached.button("Show me").click()
    expect(coached.board.locator(".hinted").first).to_be_visible()
    coached.button("Play it").click()
    expect(panel).to_contain_text("Move 2 of")
    coached.press("u")
    expect(panel).to_contain_text("Move 1 of")
    first_is_a_deal = "Deal" in panel.inner_text()
    coached.saved().press(*"dd"[: 1 + first_is_a_deal])
    expect(panel).to_contain_text("That was a different move.")
    for _ in range(1 + first_is_a_deal):
        coached.saved().press("u")
    expect(panel).to_contain_text("Move 1 of")
    for step in (2, 3, 4):
        coached.saved().button("Play it").press("Enter")
        expect(panel).to_contain_text(f"Move {step} of")
    assert coached.agrees_with_server()


def test_the_result_of_a_lost_game_leads_to_its_review(coached):
    deck, plays = thrown_away()
    page = coached.deal("pyramid", deck, [*plays, Resign()]).page
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("lost the game. You played")
    expect(page.locator(".timeline li")).to_contain_text(["Winnable", "Lost"])
    expect(page.locator("#board .card.hinted")).to_have_count(1)
    assert not serious_faults(page)


@pytest.mark.parametrize("device", [DESKTOP, UPRIGHT], ids=["desktop", "phone"])
def test_lose_a_game_read_its_analysis_and_replay_the_mistake(visitor, solving_server, device):
    deck, plays = blundered()
    table = TablePage(visitor(device, base_url=solving_server.url)).deal(
        "spider-2", deck, plays[:-1]
    )
    page, press = table.page, "tap" if device.get("has_touch") else "click"

    def use(role, name):
        getattr(page.get_by_role(role, name=name).locator("visible=true").last, press)()

    before = table.on_server()["piles"]
    getattr(table, press)("stock")
    use("button", "More")
    use("button", "Give up")
    use("button", "Give up")
    use("link", "Review")
    panel = page.get_by_role("region", name="Analysis", exact=True)
    expect(panel).to_contain_text(f"Step {len(plays)} cost", timeout=SOLVER_START_MS)
    expect(page.locator("#accuracy")).to_have_text(re.compile(r"^\d\d?$"))
    expect(panel.locator("#mistakes li").first).to_be_in_viewport(ratio=1)

    graph, scrubber = panel.get_by_role("slider"), page.locator("#scrubber")
    getattr(graph, press)()
    assert 0 < int(scrubber.input_value()) < len(plays)
    scrubber.fill(str(len(plays)))
    expect(graph).to_have_attribute("aria-valuetext", re.compile("You gave away"))
    graph.press("End")
    graph.press("PageDown")
    expect(scrubber).to_have_value(str(len(plays)))

    use("button", f"Step {len(plays)} cost")
    expect(panel).to_contain_text("You played: deal.")
    expect(panel.locator(".ending .card")).to_have_count(2 * 104)
    expect(panel.locator(".ending .card.held").first).to_be_attached()
    use("button", "Better line")
    expect(panel).to_contain_text("Better line, move 2 of")
    assert any(table.shows(pile) != cards for pile, cards in before.items())
    assert not serious_faults(page)

    getattr(panel.locator("[data-part=explore]:visible"), press)()
    explorer = page.get_by_role("region", name="Analysis board")
    expect(explorer.get_by_role("listitem").nth(1)).to_be_visible()
    assert {pile: table.still().shows(pile) for pile in before} == before
    assert not serious_faults(page)
    getattr(table, press)("stock")
    expect(page.locator("#step")).to_have_text("1")
    expect(explorer).to_contain_text("The expert would win")
    use("button", "Undo")
    getattr(explorer.get_by_role("listitem").first.get_by_role("button"), press)()
    expect(page.locator("#step")).not_to_have_text("0")
    use("button", "Back to the game")
    assert {pile: table.still().shows(pile) for pile in before} == before

    replay = page.url
    use("link", "Play the lesson")
    page.wait_for_url(re.compile("/learn/course/"))
    lesson = LESSONS[page.url.split("/")[-2]]
    for number, exercise in enumerate(lesson.exercises, 1):
        expect(page.locator(".puzzle-facts")).to_contain_text(f"Position {number} of")
        make_line(table, wrong_line(exercise), press)
        expect(page.locator("#puzzle-title")).to_have_text("There is a better way")
        use("button", "Try again")
        make_line(table, exercise.answer, press)
        expect(page.locator("#puzzle-title")).to_have_text("Well played")
        use("link", "Next position" if number < len(lesson.exercises) else "Learn Spider")
    expect(page.get_by_role("link", name=str(lesson.title))).to_contain_text("Finished")
    assert not serious_faults(page)

    page.goto(replay.partition("#")[0] + "#analysis")
    use("button", f"Step {len(plays)} cost")
    use("button", "Try it from here")
    page.wait_for_url(lambda url: "replay" not in url)
    assert table.on_server()["piles"] == before
    table.help("What next?")
    coach = page.get_by_role("region", name="Coach")
    expect(coach).to_contain_text(re.compile(r"would win \d+% of games.*Move 1 of"))
    for _ in range(int(re.search(r"Move 1 of (\d+)", coach.inner_text())[1])):
        table.saved()
        use("button", "Play it")
    use("button", "What next?")
    expect(coach).to_contain_text("Move 1 of")


def test_a_mistake_comes_back_days_later_and_the_expert_judges_the_try(coached, solving_server):
    deck, plays = blundered()
    game, page = coached.deal("spider-2", deck, [*plays, Resign()]).game_id, coached.page
    page.goto(f"/games/{game}/replay/#analysis")
    expect(page.locator("#mistakes")).to_contain_text("cost", timeout=SOLVER_START_MS)
    question = coached.api("POST", f"games/{game}/analysis/")["id"]
    mistake = coached.api("GET", f"questions/{question}/")["answer"]["mistakes"][0]
    # With no line of the player's to compare with, only the expert can judge their deal.
    age = (
        f"a = Analysis.objects.get(pk='{game}'); a.mistakes[0]['played'] = []; "
        "a.created_at = a.created_at.replace(year=2020, day=1); a.save()"
    )
    solving_server.manage("shell", "--command", age)

    page.goto("/learn/")
    page.get_by_role("link", name="Put a mistake right").click()
    make_line(coached, [StockDeal()])
    expect(page.locator("#puzzle-text")).to_contain_text("dealt", timeout=SOLVER_START_MS)
    assert not serious_faults(page)
    coached.button("Try again").click()
    make_line(coached, map(action_from_json, mistake["better"]))
    page.get_by_role("link", name="Next position").click()
    expect(page.locator(".empty")).to_contain_text("Time until the next position")


def test_a_stranger_moves_the_cards_in_a_replay_and_steps_back(coached, visitor, solving_server):
    deck, plays = blundered()
    game = coached.deal("spider-2", deck, [*plays, Resign()]).game_id
    table = TablePage(visitor(base_url=solving_server.url))
    page, move = table.page, plays[0]
    page.goto(f"/games/{game}/replay/")
    expect(page.locator("#step")).to_contain_text("0")
    opening = table.still().shows(move.source)
    table.drag(table.point(move.source), table.point(move.target))
    explorer = page.get_by_role("region", name="Analysis board")
    expect(explorer).to_contain_text("The expert would win", timeout=SOLVER_START_MS)
    assert table.still().shows(move.source) != opening
    table.press("d", "ArrowRight")
    expect(page.locator("#step")).to_have_text("2")
    page.locator("#scrubber").fill("1")
    expect(explorer).to_be_hidden()
    table.press("d", "ArrowLeft")
    assert table.still().shows(move.source) == opening
    table.button("Review").click()
    expect(explorer.get_by_role("listitem").first).to_be_visible()


def test_a_typed_position_is_played_on_as_its_cards_are_named(coached):
    page = coached.page
    page.goto("/own-deal/")
    page.get_by_role("link", name="Type in a position").click()
    page.get_by_label("Game", exact=True).select_option("spider-2")
    shown = enumerate(["KS", "QS", "JH", "10H", "9S", "9H", "4S", "3S", "3H", "AS"])
    cards = page.get_by_label("Cards", exact=True)
    cards.fill("\n".join("# " * (5 if at < 4 else 4) + card for at, card in shown))
    assert not serious_faults(page)
    coached.button("Ask the expert").click()
    explorer = page.get_by_role("region", name="Analysis board")
    expect(explorer.get_by_role("listitem")).to_have_count(3, timeout=SOLVER_START_MS)
    assert not serious_faults(page)
    coached.press("2", "1")
    expect(explorer).to_contain_text("name each card")
    page.get_by_role("link", name="Change the position").click()
    cards.fill(cards.input_value().replace("?", "8h"))
    coached.button("Ask the expert").click()
    expect(explorer).to_contain_text("The expert would win")
    assert [coached.still().shows(pile)[-1] for pile in ("t0", "t1")] == ["QS", "8H"]


def test_an_analysis_of_todays_deal_is_promised_for_later(coached):
    coached.open("/daily/spider-2/").play(StockDeal())
    coached.button("Help").click()
    expect(coached.page.locator("#ask-expert")).to_be_hidden()
    game = coached.on_server()
    coached.api("POST", f"games/{game['id']}/actions/", {"seq": 1, "actions": [{"type": "resign"}]})
    coached.page.goto("/history/")
    coached.page.get_by_role("link", name="Review").click()
    panel = coached.page.get_by_role("region", name="Coach")
    expect(panel).to_contain_text("will arrive in your inbox")
    coached.button("Close").click()
    expect(panel).to_be_hidden()
    assert coached.api("POST", f"games/{game['id']}/analysis/")["state"] == "held"


def test_with_no_solver_the_player_is_told_and_offered_a_random_deal(table):
    table.api("PATCH", "me/", {"preferences": {"winnable": True}})
    table.page.goto("/")
    expect(table.page.get_by_role("alertdialog")).to_contain_text("solver turned off")
    table.button("Random deal").click()
    assert not table.on_server()["winnable"]
    panel = ask(table)
    table.button("Ask").click()
    expect(panel).to_contain_text("The coach is unavailable")
