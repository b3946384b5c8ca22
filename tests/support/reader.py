"""A visitor who reads Russian, and notes every fault in what the pages say."""

from . import english, fitting
from .table import DESKTOP, TablePage

ANYONES_PAGES = """
    /games/ /games/?q=ъъъ /how-to-play/ /rules/spider-1/ /rules/klondike-3/ /rules/pyramid/ /daily/
    /daily/spider-2/archive/ /history/ /profile/ /leaderboards/ /leaderboards/duels/
    /leaderboards/spider-2/form/ /leaderboards/pyramid/form/?following=1
    /own-deal/ /together/ /races/ /clubs/ /duels/ /accounts/signup/
    /rules/freecell/ /rules/tripeaks/ /privacy/ /offline/ /accounts/inactive/ /accounts/deleted/
    /accounts/login/ /accounts/password/reset/ /accounts/password/reset/done/
    /accounts/password/reset/key/1-wrong/ /accounts/3rdparty/login/cancelled/
"""


class Reader:
    """Opens browsers, and collects the English and the misfits that they are shown."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.pages = []
        self.phones = {}
        self.found = {}

    def arrive(self, device=DESKTOP):
        page = self.visitor(device, locale="ru", reduced_motion="reduce")
        page.expose_function("noteTexts", lambda where, texts: self.note(where, texts))
        page.add_init_script(english.WATCH_TEXTS)
        self.pages.append(page)
        return TablePage(page)

    def note(self, where, texts):
        for text in filter(english.is_english, texts):
            self.found.setdefault(" ".join(text.split()), where)

    def visit(self, table, paths=None, status=200):
        """As this table's player, on a phone in each of the languages whose words are longest."""
        self.phones = self.phones or {
            "ru": self.arrive(fitting.SMALLEST).page,
            "de": self.visitor(fitting.SMALLEST, locale="de", reduced_motion="reduce"),
        }
        for language, phone in self.phones.items():
            phone.context.clear_cookies()
            phone.context.add_cookies(table.page.context.cookies())
            for path in (paths or table.page.url).split():
                assert phone.goto(path).status == status, path
                if not paths:  # A script draws the table's own page.
                    phone.wait_for_load_state("networkidle")
                for fault in fitting.misfits(phone):
                    self.found.setdefault(fault, f"{path} in {language}")
            phone.evaluate("window.noteTexts?.('', [])")
            phone.goto("about:blank")

    def faults(self):
        for page in self.pages:  # A round trip, so that every earlier report has arrived.
            page.evaluate("noteTexts('', [])")
        return "\n".join(f"{where}: {text}" for text, where in self.found.items())
