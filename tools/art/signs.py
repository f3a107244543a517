"""Signs that show each move. They name no control: the player does, for the device in use."""

import math
from collections.abc import Sequence

from art.hero import CREAM
from art.pen import INK, Pen, Point
from art.tiles import WOOD, WOOD_DARK


def arrow(pen: Pen, points: Sequence[Point]) -> None:
    (from_x, from_y), (x, y) = points[-2:]
    back = math.atan2(from_y - y, from_x - x)
    left, right = ((x + 10 * math.cos(back + t), y + 10 * math.sin(back + t)) for t in (-0.7, 0.7))
    pen.line(points, 4.5, INK)
    pen.line([left, (x, y), right], 4.5, INK)


def sign(ground: Sequence[tuple[float, float, float, float]], *arrows: Sequence[Point]) -> Pen:
    pen = Pen(144, 120)
    pen.box(67, 50, 77, 124, WOOD_DARK, edge=INK)
    pen.box(32, 2, 112, 66, WOOD, 7, INK)
    pen.box(37, 7, 107, 61, CREAM, 4)
    for x0, y0, x1, y1 in ground:
        pen.box(x0, y0, x1, y1, WOOD_DARK, 1.5)
    for points in arrows:
        arrow(pen, points)
    return pen


def signs() -> list[Pen]:
    """In the order of assets/islands/signs.tsx: run, jump, climb, drop, crawl, wall jump, dash."""
    floor = (42, 50, 102, 56)
    gap = [(42, 50, 58, 56), (86, 50, 102, 56)]
    leap = [(72 + 3 * x, 17 + 0.4 * x * x) for x in range(-8, 9)]
    rails = [(48, 12, 52, 56), (68, 12, 72, 56)]
    rungs = [(50, y, 70, y + 4) for y in (17, 32, 47)]
    return [
        sign([floor], [(48, 32), (96, 32)]),
        sign(gap, leap),
        sign([*rails, *rungs], [(89, 53), (89, 15)]),
        sign([(42, 26, 64, 32), (80, 26, 102, 32)], [(72, 13), (72, 54)]),
        sign([floor, (62, 11, 102, 28)], [(47, 18), (52, 39), (96, 39)]),
        sign([(42, 11, 49, 57), (95, 11, 102, 57)], [(56, 54), (89, 42), (55, 29), (86, 16)]),
        sign(gap, [(48, 43), (55, 26), (82, 26)], [(95, 26), (96, 26)]),
    ]
