"""Every game on the site. A `Tableau` is Spider except as its fields say."""

from dataclasses import replace

from .cards import ACE, KING, packs
from .messages import gettext_noop as _
from .peaks import Peaks
from .policies.building import Building, Link, Space, Suits
from .policies.goal import Foundations, Runs, Stage, StagedRuns, StandingRuns
from .policies.layout import Layout
from .policies.sides import CELLS, THE_WEB
from .policies.stock import RowDeal, Spaces, WasteDeal
from .pyramid import Pyramid
from .scoring import Scoring
from .state import STOCK, WASTE
from .tableau import Tableau
from .variant import Variant

_SPIDER = Layout.closed([6] * 4 + [5] * 6)
_SHALLOW = Layout.closed([5] * 4 + [4] * 6)
_STAIRS = Layout.closed([1, 2, 3, 4, 5, 6, 7])

_FREE_DEAL = RowDeal(Spaces.FILL)

_ANY_SUITS = Link(Suits.ANY)
_IN_SUIT = Link(Suits.SAME)
_IN_COLOUR = Link(Suits.COLOUR)
_ALTERNATING = Link(Suits.ALTERNATE)
_WRAPPING_IN_SUIT = Link(Suits.SAME, wraps=True)
_WRAPPING = Building(build=Link(Suits.ANY, wraps=True), lift=_WRAPPING_IN_SUIT)

#: Spider itself, from the easiest level to the hardest.
SPIDER_LEVELS = (
    Tableau(slug="spider-1", name=_("Spider One Suit"), cards=packs(8, "S"), layout=_SPIDER),
    Tableau(slug="spider-2", name=_("Spider Two Suits"), cards=packs(4, "SH"), layout=_SPIDER),
    Tableau(slug="spider-4", name=_("Spider Four Suits"), cards=packs(2), layout=_SPIDER),
)

_SPIDER_FAMILY = (
    Tableau(
        slug="big-spider", name=_("Big Spider"), cards=packs(3), layout=Layout.closed([6] * 13)
    ),
    Tableau(slug="spiderette", name=_("Spiderette"), cards=packs(1), layout=_STAIRS),
    Tableau(
        slug="beetle",
        name=_("Beetle"),
        cards=packs(2),
        layout=Layout.open([5] * 4 + [4] * 6),
        stock=_FREE_DEAL,
    ),
    Tableau(
        slug="arachnid",
        name=_("Arachnid"),
        cards=packs(2),
        layout=_SHALLOW,
        building=Building(lift=_ANY_SUITS),
        stock=_FREE_DEAL,
    ),
    Tableau(
        slug="black-widow",
        name=_("Black Widow"),
        cards=packs(2),
        layout=_SPIDER,
        building=Building(lift=_ANY_SUITS),
        goal=Runs(link=_ANY_SUITS),
    ),
    Tableau(
        slug="tarantula",
        name=_("Tarantula"),
        cards=packs(2),
        layout=_SPIDER,
        building=Building(lift=_IN_COLOUR),
        goal=Runs(link=_IN_COLOUR),
    ),
    Tableau(
        slug="wrapping-spider",
        name=_("Wrapping Spider"),
        cards=packs(2),
        layout=_SPIDER,
        building=_WRAPPING,
    ),
    Tableau(
        slug="double-spider",
        name=_("Double Spider"),
        cards=packs(2),
        layout=_SHALLOW,
        building=_WRAPPING,
        stock=_FREE_DEAL,
        goal=Runs(link=_WRAPPING_IN_SUIT, length=26, points=200),
    ),
    Tableau(
        slug="progressive-spider",
        name=_("Progressive Spider"),
        cards=packs(2),
        layout=_SHALLOW,
        late_building=Building(build=_IN_SUIT),
        stock=_FREE_DEAL,
        goal=StagedRuns(stages=(Stage(7, ACE), Stage(KING, 8)), points=50),
    ),
    Tableau(
        slug="grounds-for-divorce",
        name=_("Grounds for Divorce"),
        cards=packs(2),
        layout=Layout.open([5] * 10),
        stock=RowDeal(Spaces.SKIP),
    ),
    Tableau(
        slug="spider-web",
        name=_("Spider Web"),
        cards=packs(1),
        layout=Layout.open([4] * 3 + [3] * 4),
        reserve=THE_WEB,
    ),
    Tableau(
        slug="trapdoor-spider",
        name=_("Trapdoor Spider"),
        cards=packs(2),
        layout=Layout.closed([6] * 5 + [5] * 4),
        reserve=CELLS,
    ),
    Tableau(
        slug="microbe",
        name=_("Microbe"),
        cards=packs(2),
        layout=Layout(("#O#O",) * 11),
        building=Building(build=_ALTERNATING, lift=_ALTERNATING),
        late_building=Building(build=_ALTERNATING, lift=_ALTERNATING, space=Space.NOTHING),
        stock=_FREE_DEAL,
        goal=Runs(link=_ALTERNATING),
    ),
    Tableau(
        slug="brown-recluse",
        name=_("Brown Recluse"),
        cards=packs(2),
        layout=Layout.open([1] * 10),
        building=replace(_WRAPPING, space=Space.KING),
        stock=WasteDeal(),
        refills=(WASTE, STOCK),
    ),
    Tableau(
        slug="scorpion",
        name=_("Scorpion"),
        cards=packs(1),
        layout=Layout(("###OOOO",) * 4 + ("OOOOOOO",) * 3),
        building=Building(build=_IN_SUIT, lift=None, space=Space.KING),
        stock=_FREE_DEAL,
        goal=StandingRuns(),
    ),
    Tableau(
        slug="simple-simon",
        name=_("Simple Simon"),
        cards=packs(1),
        layout=Layout.open([8, 8, 8, 7, 6, 5, 4, 3, 2, 1]),
    ),
    Tableau(slug="mrs-mop", name=_("Mrs Mop"), cards=packs(2), layout=Layout.open([8] * 13)),
    Tableau(
        slug="will-o-the-wisp",
        name=_("Will o’ the Wisp"),
        cards=packs(1),
        layout=Layout.closed([3] * 7),
    ),
)

_KLONDIKE_ONE = Tableau(
    slug="klondike-1",
    name=_("Klondike Draw One"),
    cards=packs(1),
    layout=_STAIRS,
    building=Building(build=_ALTERNATING, lift=_ALTERNATING, space=Space.KING),
    stock=WasteDeal(turnovers=None, turnover_cost=100),
    goal=Foundations(),
    scoring=Scoring(start=0, move_cost=0, waste_to_column=5, floor=0, undo_restores=True),
)
_KLONDIKE_THREE = replace(
    _KLONDIKE_ONE,
    slug="klondike-3",
    name=_("Klondike Draw Three"),
    stock=WasteDeal(draw=3, turnovers=None, turnover_cost=20, free_turnovers=3),
)

_FREECELL = Tableau(
    slug="freecell",
    name=_("FreeCell"),
    cards=packs(1),
    layout=Layout.open([7] * 4 + [6] * 4),
    building=Building(build=_ALTERNATING, lift=_ALTERNATING, needs_room=True),
    goal=Foundations(return_cost=None),
    reserve=CELLS,
    sends_home=True,
    is_numbered=True,
    scoring=Scoring(start=0, move_cost=0, rearranging_cost=1, floor=0, undo_restores=True),
)

_PYRAMID = Pyramid(
    slug="pyramid",
    name=_("Pyramid"),
    cards=packs(1),
    stock=WasteDeal(turnovers=2),
    match_points=5,
    row_points=(25, 50, 75, 100, 150, 250, 500),
    scoring=Scoring(start=0, move_cost=0, flip=0, floor=0, undo_restores=True),
)

_TRIPEAKS = Peaks(
    slug="tripeaks",
    name=_("TriPeaks"),
    cards=packs(1),
    peaks=3,
    height=4,
    stock=WasteDeal(),
    peak_points=15,
    scoring=_PYRAMID.scoring,
)

_OTHERS = (_KLONDIKE_ONE, _KLONDIKE_THREE, _FREECELL, _PYRAMID, _TRIPEAKS)

VARIANTS: dict[str, Variant] = {
    variant.slug: variant for variant in (*SPIDER_LEVELS, *_SPIDER_FAMILY, *_OTHERS)
}
