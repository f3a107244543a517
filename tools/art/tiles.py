"""The 48 px tiles of assets/art/tiles.tsx, in the order of their ids."""

import random

from art.pen import INK, WHITE, Color, Pen

SIZE = 48
DIRT: Color = (186, 128, 88, 255)
DIRT_DARK: Color = (158, 102, 76, 255)
DIRT_LIGHT: Color = (206, 152, 106, 255)
GRASS: Color = (124, 206, 84, 255)
GRASS_DARK: Color = (72, 160, 84, 255)
GRASS_LIGHT: Color = (178, 232, 112, 255)
WOOD: Color = (226, 166, 96, 255)
WOOD_DARK: Color = (168, 108, 68, 255)
WOOD_LIGHT: Color = (248, 206, 140, 255)
BURIED = -100


def ground(left: float, right: float, seed: int, cliff: bool = False) -> Pen:
    """Earth under a grassy line at these two heights, which may be above the tile."""

    def top(x: float) -> float:
        return left + (right - left) * x / SIZE

    def band(pen: Pen, depth: float, color: Color, scallops: bool) -> None:
        edge = [(-1.0, top(-1)), (SIZE + 1.0, top(SIZE + 1))]
        pen.polygon([(x, y - 1) for x, y in edge] + [(x, y + depth) for x, y in edge[::-1]], color)
        for x in range(-6, SIZE + 7, 12) if scallops else ():
            pen.disc(x, top(x) + depth - 2, 6, color)

    pen = Pen(SIZE, SIZE)
    pen.polygon([(0, left), (SIZE, right), (SIZE, SIZE), (0, SIZE)], DIRT)
    marks = Pen(SIZE, SIZE)
    chance = random.Random(seed)
    for x, y in ((11, 12), (35, 19), (19, 36), (39, 39)):
        x, y, size = x + chance.randint(-3, 3), y + chance.randint(-3, 3), chance.uniform(2, 4.5)
        marks.box(x - size, y - 2, x + size, y + 2, chance.choice([DIRT_DARK, DIRT_LIGHT]), 1.7)
    if cliff:
        marks.box(0, 0, 6, SIZE, DIRT_DARK)
    thickness = (1 + ((right - left) / SIZE) ** 2) ** 0.5
    band(marks, 16, DIRT_DARK, True)
    band(marks, 13, GRASS_DARK, True)
    band(marks, 10, GRASS, True)
    band(marks, 5 * thickness, GRASS_LIGHT, False)
    band(marks, 2 * thickness, INK, False)
    if cliff:
        marks.box(0, 0, 2, SIZE, INK)
    pen.paint_inside(marks)
    return pen


def bricks() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(1.5, 1.5, 46.5, 46.5, (140, 66, 72, 255), 2, INK)
    for row, joints in enumerate(((1, 24, 47), (1, 12, 36, 47), (1, 24, 47))):
        for x0, x1 in zip(joints, joints[1:]):
            y = 2.5 + row * 15
            pen.box(x0 + 1, y, x1 - 1, y + 13, (214, 104, 88, 255), 2)
            pen.box(x0 + 2.5, y + 1.5, x1 - 2.5, y + 4, (238, 146, 116, 255), 1)
    return pen


def crate() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(1.5, 1.5, 46.5, 46.5, WOOD, 2, INK)
    pen.box(9, 9, 39, 39, WOOD_DARK, 1)
    pen.line([(11, 37), (37, 11)], 7, WOOD)
    pen.box(4, 3.5, 44, 5.5, WOOD_LIGHT)
    for x, y in ((5.5, 9), (42.5, 9), (5.5, 42), (42.5, 42)):
        pen.disc(x, y, 1.4, WOOD_DARK)
    return pen


def plank(left: float, right: float) -> Pen:
    """A board whose top runs between two heights, which may be above the tile."""
    pen = Pen(SIZE, SIZE)
    layers = ((0, 14, INK), (2, 12, WOOD_DARK), (2, 9.5, WOOD), (2, 4.5, WOOD_LIGHT))
    for low, high, color in layers:
        corners = [(0, left + low), (SIZE, right + low), (SIZE, right + high), (0, left + high)]
        pen.polygon(corners, color)
    for x in (12, 36):
        pen.disc(x, left + (right - left) * x / SIZE + 7, 1.3, WOOD_DARK)
    return pen


def ladder() -> Pen:
    pen = Pen(SIZE, SIZE)
    for y in (8, 24, 40):
        pen.box(9, y - 2, 39, y + 2, WOOD_LIGHT, edge=INK)
    for x in (9, 39):
        pen.box(x - 2.5, -4, x + 2.5, SIZE + 4, WOOD, edge=INK)
    return pen


def bush() -> Pen:
    pen = Pen(SIZE, SIZE)
    for color, shrink in (((52, 128, 88, 255), 0), (GRASS_DARK, 2.5)):
        for x, y, radius in ((11, 42, 11), (25, 35, 14), (38, 43, 10)):
            pen.disc(x, y, radius - shrink, color)
    for x, y in ((20, 31), (31, 38), (11, 41)):
        pen.disc(x, y, 2, (255, 130, 140, 255))
    return pen


def flowers() -> Pen:
    pen = Pen(SIZE, SIZE)
    for x, y, color in ((13, 33, WHITE), (33, 37, (255, 160, 190, 255))):
        pen.line([(x, y), (x + 1, SIZE), (x + 5, 43)], 2, GRASS_DARK)
        for dx, dy in ((0, -3.2), (3, -1), (1.9, 2.6), (-1.9, 2.6), (-3, -1)):
            pen.disc(x + dx, y + dy, 2.3, color)
        pen.disc(x, y, 1.9, (255, 196, 64, 255))
    return pen


def signpost() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(21.5, 20, 26.5, SIZE + 2, WOOD_DARK, edge=INK)
    pen.box(8, 12, 40, 32, WOOD, 3, INK)
    pen.line([(15, 22), (32, 22)], 3, INK)
    pen.line([(27, 17), (33, 22), (27, 27)], 3, INK)
    return pen


def tile_sheet() -> list[Pen]:
    return [
        ground(0, 0, 1),
        ground(0, 0, 2, cliff=True),
        ground(BURIED, BURIED, 3),
        ground(BURIED, BURIED, 4, cliff=True),
        bricks(),
        crate(),
        ground(48, 0, 5),
        ground(0, -48, 6),
        ground(48, 24, 7),
        ground(24, 0, 8),
        ground(0, -24, 9),
        ladder(),
        plank(0, 0),
        plank(48, 24),
        plank(24, 0),
        plank(0, -24),
        bush(),
        flowers(),
        signpost(),
    ]
