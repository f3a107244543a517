"""The markers of keys, doors, switches, enemies, crates, ladders and ground."""

from art.hero import CREAM, GOLD, SHELL, SHELL_DARK, SHELL_LIGHT
from art.markers import AMBER, LEMON, MINT, SLATE, STEEL, STEEL_DARK
from art.pen import INK, WHITE, Color, Pen
from art.tiles import WOOD, WOOD_DARK, WOOD_LIGHT

CHALK: Color = (206, 190, 214, 255)
CHALK_DARK: Color = (160, 142, 178, 255)


def key(pen: Pen) -> None:
    for x in (46, 55):
        pen.line([(x, 34), (x, 44)], 5, GOLD, INK)
    pen.line([(24, 32), (56, 32)], 6, GOLD, INK)
    pen.disc(17, 32, 13, GOLD, INK)
    pen.disc(17, 32, 4.5, AMBER, INK)
    pen.line([(9, 28), (12, 24), (17, 22.5)], 2, LEMON)


def door(pen: Pen) -> None:
    """One block of a gate, which may be any number of them high."""
    pen.box(4, 0, 60, 64, INK)
    for x in (6, 24.5, 43):
        pen.box(x, 0, x + 15, 64, WOOD_DARK)
        pen.box(x, 0, x + 4, 64, WOOD)
    pen.box(3, 23, 61, 41, STEEL_DARK, 3, INK)
    for x in (10, 54):
        pen.disc(x, 32, 2.2, STEEL)
    pen.disc(32, 32, 11, GOLD, INK)
    pen.disc(32, 29.5, 3.4, INK)
    pen.box(30.4, 30, 33.6, 38.5, INK)


def lever(pen: Pen, on: bool) -> None:
    tip = (49 if on else 15), 20
    pen.line([(32, 54), tip], 4.5, STEEL, INK)
    pen.disc(*tip, 7.5, MINT if on else SHELL, INK)
    pen.disc(tip[0] - 2, tip[1] - 2.5, 2, WHITE)
    pen.disc(32, 58, 12, STEEL_DARK, INK)
    pen.box(13, 56, 51, 62.5, SLATE, 2, INK)


def plate(pen: Pen, on: bool) -> None:
    pen.box(7, 58 if on else 54, 57, 62, MINT if on else SHELL, 2, INK)
    pen.box(2, 61, 62, 63, SLATE, 1, INK)


def snail(pen: Pen, stretch: float) -> None:
    """It faces right."""
    head = 50 + stretch
    for x in (head - 3, head + 5):
        pen.line([(x - 1, 40), (x, 27)], 2.5, CREAM, INK)
        pen.disc(x, 26, 4, WHITE, INK)
        pen.disc(x + 1, 26, 1.8, INK)
    pen.line([(9 - stretch, 57), (head - 2, 57), (head, 42)], 10, CREAM, INK)
    pen.disc(26, 36 + stretch / 2, 19, SHELL_DARK, INK)
    for x, y, radius, color in ((25, 34, 15, SHELL), (27, 36, 9, SHELL_DARK), (26, 35, 5, GOLD)):
        pen.disc(x, y + stretch / 2, radius, color)


def crate(pen: Pen) -> None:
    pen.box(1.5, 1.5, 62.5, 62.5, WOOD, 3, INK)
    pen.box(11, 11, 53, 53, WOOD_DARK, 1, INK)
    pen.line([(15, 49), (49, 15)], 9, WOOD, INK)
    pen.box(5, 4, 59, 6.5, WOOD_LIGHT, 1)
    for x, y in ((6, 11), (58, 11), (6, 57), (58, 57)):
        pen.disc(x, y, 1.6, INK)


def crumble(pen: Pen) -> None:
    stones = ((2, 2, 37, 24), (41, 2, 62, 30), (2, 28, 20, 54), (24, 28, 44, 61), (48, 34, 62, 50))
    for x0, y0, x1, y1 in stones:
        pen.box(x0, y0, x1, y1, CHALK_DARK, 4, INK)
        pen.box(x0, y0, x1 - 2, y1 - 5, CHALK, 4)


def heart(pen: Pen) -> None:
    for grown, color in ((3, INK), (0, SHELL)):
        for x in (20, 44):
            pen.disc(x, 23, 14 + grown, color)
        pen.polygon(
            [
                (9 - grown, 32 + grown / 2),
                (32, 20),
                (55 + grown, 32 + grown / 2),
                (32, 57 + grown * 1.5),
            ],
            color,
        )
    pen.disc(16, 19, 4, SHELL_LIGHT)


def ladder(pen: Pen) -> None:
    for y in (16, 48):
        pen.box(14, y - 3, 50, y + 3, WOOD_LIGHT, edge=INK)
    for x in (12, 52):
        pen.box(x - 4, -4, x + 4, 68, WOOD, edge=INK)


def plank(pen: Pen) -> None:
    pen.box(-4, 1.5, 68, 14, WOOD, edge=INK)
    pen.box(0, 3.5, 64, 6, WOOD_LIGHT)
    pen.disc(32, 10, 1.8, WOOD_DARK)


def block(pen: Pen) -> None:
    pen.box(0, 0, 64, 64, STEEL_DARK)
    pen.box(2, 2, 62, 60, STEEL, 5)


def thing_sheet(scale: int) -> list[Pen]:
    """These follow the frames of `marker_sheet`."""
    pens = [Pen(64, 64, scale) for _ in range(14)]
    key(pens[0])
    door(pens[1])
    for step in range(2):
        lever(pens[2 + step], on=step == 1)
        plate(pens[4 + step], on=step == 1)
        snail(pens[6 + step], 3 * step)
    crate(pens[8])
    crumble(pens[9])
    heart(pens[10])
    ladder(pens[11])
    plank(pens[12])
    block(pens[13])
    return pens
