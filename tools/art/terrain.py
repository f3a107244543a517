"""The ground of the islands. Each tile is a window on an outline that runs on past its edges."""

import math
from collections.abc import Sequence

from art.pen import INK, Color, Pen, Point
from art.tiles import SIZE

ROCK: Color = (118, 100, 158, 255)
ROCK_DARK: Color = (92, 78, 134, 255)
ROCK_LIGHT: Color = (130, 112, 170, 255)
ROCK_SHADE: Color = (108, 92, 150, 255)
MOSS: Color = (98, 212, 138, 255)
MOSS_DARK: Color = (48, 158, 128, 255)
MOSS_LIGHT: Color = (196, 244, 142, 255)
POLISH: Color = (214, 204, 244, 255)
POLISH_DARK: Color = (164, 148, 210, 255)
LOW, HIGH = -SIZE, 2 * SIZE

# Left, top, right and bottom. None crosses the tile's edge, so any two patterns can meet.
STONES = (
    ((3, 4, 27, 19), (31, 9, 45, 20), (16, 27, 44, 44), (3, 30, 11, 38)),
    ((6, 6, 18, 15), (22, 3, 45, 22), (4, 25, 28, 43), (33, 33, 43, 41)),
    ((12, 10, 38, 28), (5, 35, 17, 44), (36, 36, 44, 42)),
)


def turf(marks: Pen, start: Point, end: Point, depth: float, color: Color, tufts: bool) -> None:
    (x0, y0), (x1, y1) = start, end
    marks.polygon([(x0, y0 - 8), (x1, y1 - 8), (x1, y1 + depth), (x0, y0 + depth)], color)
    for x in range(LOW, HIGH, 16) if tufts else ():
        if x0 <= x <= x1:
            marks.disc(x, y0 + (y1 - y0) * (x - x0) / (x1 - x0) + depth - 3, 8, color)


def rounded(outline: Sequence[Point]) -> list[Point]:
    """Takes the point off each square corner that sticks out."""
    points: list[Point] = []
    for index, (x, y) in enumerate(outline):
        (x0, y0), (x1, y1) = outline[index - 1], outline[(index + 1) % len(outline)]
        before, after = math.dist((x0, y0), (x, y)), math.dist((x, y), (x1, y1))
        ax, ay, bx, by = (x - x0) / before, (y - y0) / before, (x1 - x) / after, (y1 - y) / after
        if ax * by - ay * bx < 0.99:
            points.append((x, y))
            continue
        for share in (0, 0.25, 0.5, 0.75, 1):
            back, on = 10 * (1 - share) ** 2, 10 * share**2
            points.append((x - ax * back + bx * on, y - ay * back + by * on))
    return points


def ground(outline: Sequence[Point], stones: int = 0) -> Pen:
    """The outline goes clockwise. Floors are mossy, and steeper faces are polished."""
    marks = Pen(SIZE, SIZE)
    for index, (x0, y0, x1, y1) in enumerate(STONES[stones]):
        marks.box(
            x0, y0, x1, y1, ROCK_SHADE if index % 2 else ROCK_LIGHT, min(7, (y1 - y0) / 2 - 1)
        )
    smooth = rounded(outline)
    marks.line([*smooth, smooth[0]], 14, ROCK_DARK)

    tops = [(a, b) for a, b in zip(outline, [*outline[1:], outline[0]]) if b[0] > a[0]]
    floors = [(a, b) for a, b in tops if abs(b[1] - a[1]) <= b[0] - a[0]]
    for face in (top for top in tops if top not in floors):
        marks.line(face, 20, POLISH_DARK)
        marks.line(face, 12, POLISH)
    for depth, color in ((17, ROCK_DARK), (13, MOSS_DARK), (9, MOSS)):
        for start, end in floors:
            turf(marks, start, end, depth, color, tufts=True)
    for floor in floors:
        marks.line(floor, 10, MOSS_LIGHT)
    marks.line([*smooth, smooth[0]], 4, INK)

    pen = Pen(SIZE, SIZE)
    pen.polygon(smooth, ROCK)
    pen.paint_inside(marks)
    return pen


def block(column: int, row: int) -> Pen:
    """Three of the four columns and rows make a 3 by 3 island. The last is one tile across."""
    spans = ((0, HIGH), (LOW, HIGH), (LOW, SIZE), (0, SIZE))
    (left, right), (top, bottom) = spans[column], spans[row]
    return ground([(left, top), (right, top), (right, bottom), (left, bottom)], (column + row) % 2)


def incline(at_left: float, at_right: float) -> Pen:
    """Ground under the line through these heights, which may be above the tile."""
    rise = at_right - at_left
    return ground([(LOW, at_left - rise), (HIGH, at_right + rise), (HIGH, 500), (LOW, 500)], 2)


def terrain_tiles() -> dict[int, Pen]:
    """By their ids in assets/islands/tiles.tsx."""
    buried = [(LOW, LOW), (HIGH, LOW), (HIGH, HIGH), (LOW, HIGH)]
    return {row * 8 + column: block(column, row) for row in range(4) for column in range(4)} | {
        4: incline(48, 0),
        5: incline(48, 24),
        6: incline(24, 0),
        7: incline(96, 0),
        12: ground([(LOW, 0), (0, 0), (HIGH, -HIGH), (HIGH, HIGH), (LOW, HIGH)]),
        13: ground([(LOW, 0), (0, 0), (HIGH, -SIZE), (HIGH, HIGH), (LOW, HIGH)]),
        14: ground([(LOW, 0), (0, 0), (0, LOW), (HIGH, LOW), (HIGH, HIGH), (LOW, HIGH)]),
        15: incline(48, -48),
        20: ground([(LOW, LOW), (HIGH, LOW), (HIGH, HIGH)], 1),
        21: ground([(LOW, LOW), (HIGH, LOW), (HIGH, HIGH), (SIZE, HIGH), (LOW, 0)]),
        22: ground(buried, 1),
        23: ground(buried, 2),
    }
