"""The house's fixed ratings, as `python -m benchmarks.house rate` prints them.

A game stores those that it was played against, so a new table changes no past rating.
"""

from .house import Strength

BEGINNER, MIDDLING = Strength.BEGINNER, Strength.MIDDLING
HINT, EXPERT = Strength.HINT, Strength.EXPERT

RATINGS = {
    "spider-1": {BEGINNER: 1456, HINT: 1500, EXPERT: 1031},  # 13 deals
    "spider-2": {BEGINNER: 1119, HINT: 1500, EXPERT: 1376},  # 13 deals
    "spider-4": {BEGINNER: 1175, HINT: 1500, EXPERT: 1658},  # 12 deals
    "big-spider": {BEGINNER: 1197, MIDDLING: 1382, HINT: 1500},  # 141 deals
    "spiderette": {BEGINNER: 1171, MIDDLING: 1349, HINT: 1500},  # 141 deals
    "beetle": {BEGINNER: 1290, MIDDLING: 1396, HINT: 1500},  # 141 deals
    "arachnid": {BEGINNER: 1209, MIDDLING: 1381, HINT: 1500},  # 141 deals
    "black-widow": {BEGINNER: 1451, MIDDLING: 1438, HINT: 1500},  # 141 deals
    "tarantula": {BEGINNER: 1259, MIDDLING: 1400, HINT: 1500},  # 141 deals
    "wrapping-spider": {BEGINNER: 1179, MIDDLING: 1434, HINT: 1500},  # 141 deals
    "double-spider": {BEGINNER: 1260, MIDDLING: 1439, HINT: 1500},  # 140 deals
    "progressive-spider": {BEGINNER: 1073, MIDDLING: 1344, HINT: 1500},  # 140 deals
    "grounds-for-divorce": {BEGINNER: 1279, MIDDLING: 1383, HINT: 1500},  # 140 deals
    "spider-web": {BEGINNER: 1264, MIDDLING: 1369, HINT: 1500},  # 140 deals
    "trapdoor-spider": {BEGINNER: 1166, MIDDLING: 1412, HINT: 1500},  # 140 deals
    "microbe": {BEGINNER: 1036, MIDDLING: 1275, HINT: 1500},  # 140 deals
    "brown-recluse": {BEGINNER: 1319, MIDDLING: 1424, HINT: 1500},  # 140 deals
    "scorpion": {BEGINNER: 1432, MIDDLING: 1486, HINT: 1500},  # 140 deals
    "will-o-the-wisp": {BEGINNER: 1148, MIDDLING: 1343, HINT: 1500},  # 140 deals
    "klondike-1": {BEGINNER: 1428, MIDDLING: 1488, HINT: 1500},  # 140 deals
    "klondike-3": {BEGINNER: 1479, MIDDLING: 1477, HINT: 1500},  # 140 deals
    "pyramid": {BEGINNER: 1500, MIDDLING: 1488, HINT: 1500},  # 140 deals
    "tripeaks": {BEGINNER: 1043, MIDDLING: 1305, HINT: 1500},  # 140 deals
}
