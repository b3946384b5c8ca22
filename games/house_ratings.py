"""The house's fixed ratings, as `python -m benchmarks.house rate` prints them.

A game stores those that it was played against, so a new table changes no past rating.
"""

from .house import Strength

BEGINNER, MIDDLING = Strength.BEGINNER, Strength.MIDDLING
HINT, EXPERT = Strength.HINT, Strength.EXPERT

RATINGS = {
    "spider-1": {BEGINNER: 1481, HINT: 1500, EXPERT: 1688},  # 1,000 deals
    "spider-2": {BEGINNER: 1204, HINT: 1500, EXPERT: 1551},  # 1,000 deals
    "spider-4": {BEGINNER: 1102, HINT: 1500, EXPERT: 1677},  # 1,000 deals
    "big-spider": {BEGINNER: 1188, MIDDLING: 1390, HINT: 1500},  # 300 deals
    "spiderette": {BEGINNER: 1166, MIDDLING: 1355, HINT: 1500},  # 300 deals
    "beetle": {BEGINNER: 1308, MIDDLING: 1412, HINT: 1500},  # 300 deals
    "arachnid": {BEGINNER: 1215, MIDDLING: 1377, HINT: 1500},  # 300 deals
    "black-widow": {BEGINNER: 1460, MIDDLING: 1442, HINT: 1500},  # 300 deals
    "tarantula": {BEGINNER: 1246, MIDDLING: 1393, HINT: 1500},  # 300 deals
    "wrapping-spider": {BEGINNER: 1160, MIDDLING: 1425, HINT: 1500},  # 300 deals
    "double-spider": {BEGINNER: 1297, MIDDLING: 1447, HINT: 1500},  # 300 deals
    "progressive-spider": {BEGINNER: 1081, MIDDLING: 1330, HINT: 1500},  # 300 deals
    "grounds-for-divorce": {BEGINNER: 1283, MIDDLING: 1391, HINT: 1500},  # 300 deals
    "spider-web": {BEGINNER: 1284, MIDDLING: 1381, HINT: 1500},  # 300 deals
    "trapdoor-spider": {BEGINNER: 1141, MIDDLING: 1386, HINT: 1500},  # 300 deals
    "microbe": {BEGINNER: 1085, MIDDLING: 1292, HINT: 1500},  # 300 deals
    "brown-recluse": {BEGINNER: 1339, MIDDLING: 1424, HINT: 1500},  # 300 deals
    "scorpion": {BEGINNER: 1443, MIDDLING: 1478, HINT: 1500},  # 300 deals
    "will-o-the-wisp": {BEGINNER: 1130, MIDDLING: 1319, HINT: 1500},  # 300 deals
    "klondike-1": {BEGINNER: 1441, MIDDLING: 1505, HINT: 1500},  # 300 deals
    "klondike-3": {BEGINNER: 1483, MIDDLING: 1480, HINT: 1500},  # 300 deals
    "pyramid": {BEGINNER: 1477, MIDDLING: 1475, HINT: 1500},  # 300 deals
    "tripeaks": {BEGINNER: 1039, MIDDLING: 1318, HINT: 1500},  # 300 deals
}
