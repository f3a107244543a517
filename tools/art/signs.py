"""Signs that teach the keys, lettered with a few strokes."""

from collections.abc import Sequence

from art.hero import CREAM
from art.pen import INK, Color, Pen
from art.tiles import WOOD, WOOD_DARK

# Each stroke is a run of points, two digits to a point, on a grid 4 wide and 6 tall.
STROKES = {
    "A": "062046 1434",
    "B": "06003041423303 3344453606",
    "C": "4130100105163645",
    "D": "06002042442606",
    "E": "40000646 0333",
    "F": "400006 0333",
    "H": "0006 4046 0343",
    "I": "2026 1030 1636",
    "J": "4045361605",
    "K": "0006 4004 2246",
    "L": "000646",
    "M": "0600244046",
    "N": "06004640",
    "O": "100105163645413010",
    "P": "06003041433404",
    "R": "06003041423303 2346",
    "S": "413010010213334445361605",
    "T": "0040 2026",
    "U": "000516364540",
    "W": "0016223640",
    "X": "0046 4006",
    "+": "0343 2125",
    "<": "4303 210325",
    ">": "0343 214325",
    "^": "2521 032143",
    "v": "2125 032543",
    " ": "",
}
LESSONS = (
    ("RUN", "< >"),
    ("JUMP", "SPACE"),
    ("CLIMB", "^"),
    ("DROP", "v + SPACE"),
    ("CRAWL", "v + >"),
    ("WALL JUMP", "SPACE"),
    ("DASH", "SPACE + X"),
)


def letter(pen: Pen, text: str, middle: float, top: float, unit: float, color: Color) -> None:
    for index, character in enumerate(text):
        left = middle + (index * 6.2 - len(text) * 3.1 + 1.1) * unit
        for stroke in STROKES[character].split():
            pairs = zip(stroke[::2], stroke[1::2])
            points = [(left + int(x) * unit, top + int(y) * unit) for x, y in pairs]
            pen.line(points, unit * 1.15, color)


def sign(title: str, keys: Sequence[str]) -> Pen:
    pen = Pen(144, 120)
    widths = [len(key) * 10 + 10 for key in keys]
    row = sum(widths) + 2 * len(keys)
    half = max(len(title) * 6.2, row / 2) + 11
    pen.box(67, 50, 77, 124, WOOD_DARK, edge=INK)
    pen.box(72 - half, 2, 72 + half, 62, WOOD, 7, INK)
    letter(pen, title, 72, 11, 2, INK)
    x = 73 - row / 2
    for key, width in zip(keys, widths):
        if key != "+":
            pen.box(x + 1, 33, x + width - 1, 54, CREAM, 4, INK)
        unit = 1.6 if key.isupper() or key == "+" else 2.2
        letter(pen, key, x + width / 2, 43.5 - 3 * unit, unit, INK)
        x += width + 2
    return pen


def signs() -> list[Pen]:
    """In the order of assets/islands/signs.tsx."""
    return [sign(title, keys.split()) for title, keys in LESSONS]
