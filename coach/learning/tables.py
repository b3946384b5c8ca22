"""The positions of each lesson.

Few moves are possible in each, so that a test can have the expert weigh them all. If new weights
make that test fail, change the bystanding columns, which `/position/` helps to try out.
"""

from functools import cache
from typing import NamedTuple, cast

from games import engine
from games.engine import Play, notation

from ..positions import read_text
from .exercises import Exercise


class _Table(NamedTuple):
    #: Each from its buried card to its exposed one, with `#` for a face-down card.
    columns: str
    deals: int
    #: The suit of each finished run.
    runs: str
    answer: str
    variant: str = "spider-2"

    def read(self) -> Exercise:
        columns = self.columns.replace("|", "\n")
        start = read_text(engine.VARIANTS[self.variant], columns, self.deals, self.runs)
        plays = (cast(Play, notation.read_action(each)) for each in self.answer.split())
        return Exercise(start, tuple(plays))


@cache
def exercises_of(lesson: str) -> tuple[Exercise, ...]:
    return tuple(table.read() for table in _TABLES[lesson])


_TABLES = {
    "suits": [
        _Table(
            "# QS JS TS | ## 9H 8H 7H | ## 5H | ## 5H | ## 2H AS | "
            "## 5H | ### 6H 3H | ### 6H 5S | ## KH 6H 3H | ## 9S 8S 7S",
            deals=1,
            runs="SSHS",
            answer="t9>t0>3",
        ),
        _Table(
            "8H 7H 6H 5H | ## TS | ## 4S 3S 2S | # 4H 3H 2H | ## AH QS | "
            "### 2S | #### 8S QS | # TH | ## 2S | ##### KS QH",
            deals=1,
            runs="HSHH",
            answer="t3>t0>3",
        ),
        _Table(
            "##### JS | ## TS 6H | ##### 3S | #### 6S | # 9H 8H 7H | "
            "##### 3S | ##### JS | ##### 3S | ##### JS | ##### KH",
            deals=1,
            runs="HHH",
            answer="t1>t4>1",
        ),
    ],
    "order": [
        _Table(
            "##### KS | ## 5H | ## 9H | #### 8S | #### KH | "
            "#### KS | #### KS | # 5S | ## TS | #### 8S",
            deals=1,
            runs="HHHS",
            answer="t2>t8>1",
        ),
        _Table(
            "#### 7H | ## 9S | ### 4H | # 6S 5S | #### AH | "
            "### 4H 3H | ### KH | #### AH | ## JS | #### 7H",
            deals=1,
            runs="SSSH",
            answer="t3>t9>2",
        ),
        _Table(
            "#### 6S | ### KS | ## JS | ##### AH | #### 9S | "
            "#### AS | # QH | ##### 9S | ## JS | ## 4H",
            deals=1,
            runs="HHSH",
            answer="t6>t1>1",
        ),
    ],
    "turning": [
        _Table(
            "##### JH | # 7S | ##### 8S | ##### 4S | #### 8S | "
            "##### JH | #### KH 7S | ##### 4S | ##### AS | #### 8S",
            deals=5,
            runs="",
            answer="t1>t9>1",
        ),
        _Table(
            "##### 4H 3S | ##### 9H 9H | #### AH | ### 3H | #### KS 5H | "
            "#### 4H 3S | #### 9H 5H | ## 4S 2S AH | #### 6S | ## 5H",
            deals=5,
            runs="",
            answer="t9>t8>1",
        ),
        _Table(
            "#### JH | #### 7H | ##### QH 8H 7S | ## TH 9H | ##### 6H QH 6S 9D | "
            "#### 4S TH 9H | #### 2D | ### KH | ## 3D 2S | ## 4D",
            deals=5,
            runs="",
            answer="t3>t0>2",
            variant="spider-4",
        ),
    ],
    "digging": [
        _Table(
            "### TH 9H | ##### 3S 2H | ##### 4S | # 8H | ##### 4H | "
            "#### 8S | ##### 8S | ##### 9H 6S | #### QH | ##### QH",
            deals=1,
            runs="HHS",
            answer="t3>t0>1",
        ),
        _Table(
            "## JS | #### 9S | # 8H 7H | ##### 2H | ### 7H | "
            "## KH | ## JH | ### 2S | ##### 5H | ##### KS 8H 7H",
            deals=2,
            runs="SSH",
            answer="t2>t1>2",
        ),
        _Table(
            "## AH | ##### KH | ##### KH 8H | #### 6H | ## AH | "
            "# 8S 5H | #### 9S | ## 3S | #### JH | #### AS",
            deals=2,
            runs="SHH",
            answer="t5>t3>1 t5>t6>1",
        ),
    ],
    "spaces": [
        _Table(
            "7S | ##### TH | ##### 6S TS | ##### 2S | ##### 5S | "
            "##### 9H QH | ##### 5S | #### 8S | ##### QS | #### 7S",
            deals=1,
            runs="HHH",
            answer="t0>t7>1",
        ),
        _Table(
            "#### JH TH | #### QH | ##### 4S | ##### 3S JH 8H | ##### 9H TH | "
            "JH TH | ##### TS | ##### 4H | ##### 2H | ##### 2S",
            deals=2,
            runs="SH",
            answer="t5>t1>2",
        ),
        _Table(
            "##### JH QH | ##### QS | 7S 4H | #### 8S | ##### 2S | "
            "#### 5H | #### 7H | ##### TH | ##### TH | ##### TS TH",
            deals=1,
            runs="SHS",
            answer="t2>t5>1 t2>t3>1",
        ),
    ],
    "borrowing": [
        _Table(
            "- | ## KH | # 8S 7H | #### 9S | ##### KS | "
            "#### 2H | #### 2H | ##### KS | #### 9S | ### 5H",
            deals=1,
            runs="HHSS",
            answer="t2>t0>1 t2>t8>1",
        ),
        _Table(
            "##### 8S | ### AH | #### 5H | #### QS | - | "
            "#### QS | ## 5S | ##### 3H | #### 5H | # JS TH",
            deals=1,
            runs="HSHS",
            answer="t9>t4>1 t9>t3>1",
        ),
        _Table(
            "#### 6H | ### KS | ## JH AS | - | ## 5H 4S 3S | "
            "#### KS | ### TS | ### TS | ##### AS | #### 6H",
            deals=1,
            runs="SHHS",
            answer="t4>t3>2 t4>t0>1",
        ),
    ],
    "dealing": [
        _Table(
            "## 4H | ## KH | #### 8H | # 5H 4H TS | ### 2S | "
            "### KH | #### 6H | ##### 4S | #### JS | ## 2S",
            deals=1,
            runs="HSHS",
            answer="t3>t8>1 t3>t6>2",
        ),
        _Table(
            "#### 7H | #### 4S | #### 4S | # QS 6H 3S | #### KS | "
            "## AS | ## 9H | ##### 9H | #### 7H | ### 9S",
            deals=2,
            runs="SHH",
            answer="t3>t1>1 t3>t0>1 t3>t4>1",
        ),
    ],
    "tidying": [
        _Table(
            "#### 5H | ##### 7H 5H 3H | # AH | #### QS JS | ## 3H | "
            "### AH | KS QS JS | # 8S | JH TS 9S 8S | ### JH 3S",
            deals=1,
            runs="SHSH",
            answer="t8>t6>3 deal",
        ),
        _Table(
            "## QS | KH QH JH TH 9H | #### 2H | # 6H | #### 4H | "
            "# JH 2H | ## 9S 8H 7H 6H | ### 4S | # 3H 6H | ## 7H JH 6S 2H",
            deals=1,
            runs="SSSH",
            answer="t6>t1>3 deal",
        ),
        _Table(
            "## 3D AD | ## KD AH | ## AS | ## KC | ## AC | "
            "### KH JH TS 9S 8S | KS QS JS | ##### 7D 4S | ##### AD | ## KD 8H",
            deals=2,
            runs="CSH",
            answer="t5>t6>3 deal",
            variant="spider-4",
        ),
    ],
    "kings": [
        _Table(
            "##### 4S | ##### JS | - | ##### 6H | ## KS | "
            "#### KS | #### 8S | # 7S KH | ### 6H 8S | ## KH",
            deals=1,
            runs="HSSH",
            answer="t7>t2>1 t7>t6>1",
        ),
        _Table(
            "- | ##### 5H KS | # QS QS JS 5H KH | ## AS | ### 3H | "
            "# 4S KH | ### 5S | ### KS JS TH | ##### TS | # 3S 7S",
            deals=1,
            runs="HSHS",
            answer="t5>t0>1 t5>t6>1",
        ),
        _Table(
            "##### TH | # 2S TH | ##### 7H | ### 9H 8H KS | ### 7H | "
            "##### 7H | ### QH 8S 5S | - | # KH | # 8H TH",
            deals=1,
            runs="HSSS",
            answer="t3>t7>1 t3>t0>2",
        ),
    ],
    "pacing": [
        _Table(
            "##### 9S | ##### AH | #### QS AS | #### 6S | # KH QH JH TH 9H 8H 7H | "
            "# KS 6H 5H 4H 3H 2H AH | ## AH | ##### 9S | #### 6S | ### QH AH",
            deals=2,
            runs="SS",
            answer="t5>t4>6",
        ),
        _Table(
            "### 9H AS | ### 6S QS AH | ##### AS | ##### 8H | #### 9S AH | "
            "# KH 8S 7S 6S 5S 4S 3S 2S AS | ### KH | ### KH | ### QS AH | # KS QS JS TS 9S",
            deals=2,
            runs="HS",
            answer="t5>t9>8",
        ),
    ],
}
