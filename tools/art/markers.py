"""What the player shows for an object that has a role but no picture, in frames of 64 units."""

import math

from art.hero import CREAM, GLOW, GOLD, SHADE, SHELL, SHELL_DARK
from art.pen import INK, WHITE, Color, Pen, Point

AMBER: Color = (232, 146, 48, 255)
LEMON: Color = (255, 240, 160, 255)
STEEL: Color = (206, 214, 232, 255)
STEEL_DARK: Color = (138, 146, 178, 255)
SLATE: Color = (84, 82, 122, 255)
MINT: Color = (96, 226, 160, 255)
VIOLET: Color = (158, 104, 240, 255)
VIOLET_DARK: Color = (100, 64, 184, 255)
PINK: Color = (255, 150, 220, 255)


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float) -> list[Point]:
    def corner(index: int) -> Point:
        radius, angle = inner if index % 2 else outer, turn + math.pi * index / points
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    return [corner(index) for index in range(2 * points)]


def coin(pen: Pen, step: int) -> None:
    half = (24, 17, 5, 17)[step]
    pen.oval(29 - half, 5, 35 + half, 59, INK)
    pen.oval(32 - half, 8, 32 + half, 56, AMBER)
    lean = (0, -2, 0, 2)[step]
    pen.oval(33 - half + lean, 8, 31 + half + lean, 53, GOLD)
    shine = [(32 + lean + (x - 32) * half / 24, y) for x, y in star(32, 32, 16, 7.5, 5, 0)]
    pen.polygon([(x, y + 2) for x, y in shine], AMBER)
    pen.polygon(shine, LEMON)


def checkpoint(pen: Pen, glow: int) -> None:
    """A lamp on a post: dark at 0, and flickering between 1 and 2."""
    for ring in range(4) if glow else ():
        pen.disc(32, 19, 18 + glow / 2 - ring * 2, (*MINT[:3], 40 + ring * 35))
    pen.box(29.5, 26, 34.5, 60, STEEL_DARK, edge=INK)
    pen.box(23, 57, 41, 62.5, SLATE, 2, INK)
    pen.box(24, 11, 40, 28, MINT if glow else SLATE, 5, INK)
    pen.disc(32, 20, 3 + glow, WHITE if glow else STEEL_DARK)
    pen.box(22, 8, 42, 12, STEEL, 2, INK)
    pen.box(26, 28, 38, 31, STEEL, 1, INK)


def spikes(pen: Pen) -> None:
    for x in (11, 32, 53):
        blade = [(x - 8.0, 61.0), (float(x), 30.0), (x + 8.0, 61.0)]
        pen.outlined(blade, STEEL)
        pen.polygon([(x, 30), (x + 8, 61), (x + 1.5, 61)], STEEL_DARK)
        pen.polygon([(x, 30), (x + 2.9, 41), (x - 2.9, 41)], SHELL)
    pen.box(1.5, 59, 62.5, 62.5, SLATE, 1, INK)


def spring(pen: Pen, top: float) -> None:
    coil = [(20.0 + 24 * (turn % 2), top + 8 + (49 - top) * turn / 4) for turn in range(5)]
    pen.line(coil, 4, STEEL, INK)
    pen.box(11, 57, 53, 62.5, SLATE, 2, INK)
    pen.box(6, top, 58, top + 9, SHELL_DARK, 4, INK)
    pen.box(6, top, 58, top + 6.5, SHELL, 3)
    pen.line([(13, top + 2.8), (28, top + 2.8)], 2, CREAM)


def bomb(pen: Pen, lit: bool) -> None:
    pen.disc(32, 40, 24, (*CREAM[:3], 230))  # So that it shows against the dark.
    pen.line([(38, 20), (42, 11), (50, 9)], 2.5, CREAM, INK)
    pen.line([(35, 26), (38.5, 19)], 9, STEEL_DARK, INK)
    pen.disc(32, 40, 20.5, SHELL_DARK if lit else (58, 56, 92, 255), INK)
    pen.disc(30, 37.5, 17, SHELL if lit else SLATE)
    pen.line([(19, 37), (21, 31), (26, 27)], 3.5, CREAM if lit else STEEL)
    if lit:
        pen.polygon(star(51, 9, 9, 4, 6, 0), GOLD)
        pen.disc(51, 9, 3, WHITE)


def portal(pen: Pen, step: int) -> None:
    pen.oval(7, 0, 57, 64, INK)
    pen.oval(9, 2, 55, 62, PINK)
    pen.oval(12, 5, 52, 59, VIOLET)
    pen.oval(17, 12, 47, 52, VIOLET_DARK)
    for arm in range(3):
        start = 2 * math.pi * (arm + step / 4) / 3
        turns = [(2 + along * 1.3, start - along * 0.26) for along in range(13)]
        swirl = [(32 + r * math.cos(a), 32 + r * 1.35 * math.sin(a)) for r, a in turns]
        pen.line(swirl, 2.2, GLOW)
    pen.disc(32, 32, 3.5, WHITE)


def flag(pen: Pen, step: int) -> None:
    def at(across: int, down: int) -> Point:
        wave = math.sin(across * 1.3 - step * math.pi) * min(across, 2) * 1.1
        return 19 + across * 8, 9 + down * 8 + wave

    pen.outlined([*(at(x, 0) for x in range(6)), *(at(5 - x, 3) for x in range(6))], WHITE)
    for x, y in ((x, y) for x in range(5) for y in range(3) if (x + y) % 2 == 0):
        pen.polygon([at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)], SHELL)
    pen.box(15, 6, 19, 60, CREAM, edge=INK)
    pen.disc(17, 5, 3.4, GOLD, INK)
    pen.box(9, 57, 25, 62.5, SLATE, 2, INK)


def chaser(pen: Pen, stride: float, lift: float, awake: bool = True) -> None:
    """A horned beetle of a robot, facing right."""
    for x, way, color in ((38, -1, SHADE), (24, 1, CREAM)):
        foot = x + way * stride * 7, 60 - max(0.0, way * lift * 4)
        pen.line([(x, 48), foot], 4.5, color, INK)
        pen.box(foot[0] - 4, foot[1] - 2, foot[0] + 7, foot[1] + 2.5, VIOLET_DARK, 2, INK)
    top = 15 - abs(lift) * 2 if awake else 20
    for x in (17, 30, 43):
        pen.outlined([(x - 5, top + 8), (x - 2, top - 8), (x + 6, top + 5)], GOLD)
    pen.box(7, top, 57, top + 37, VIOLET_DARK, 16, INK)
    pen.box(7, top, 57, top + 33, VIOLET, 16)
    pen.line([(14, top + 12), (17, top + 7), (23, top + 4.5)], 2.4, PINK)
    pen.box(26, top + 10, 56, top + 26, INK, 7)
    for x, tilt in ((35, 2), (48, -2)):
        y = top + 15
        if awake:
            pen.polygon(
                [(x - 4, y - tilt), (x + 4, y + tilt), (x + 3, y + 7), (x - 3, y + 7)], GOLD
            )
        else:
            pen.line([(x - 3, y + 4), (x + 3, y + 4)], 1.8, GOLD)


def blast(pen: Pen, step: int) -> None:
    if step < 2:
        for share, color in ((1, SHELL), (0.78, GOLD), (0.45, WHITE)):
            radius = (22, 31)[step] * share
            pen.polygon(star(32, 32, radius, radius * 0.66, 9, step * 0.3), color)
        return
    for puff in range(9):
        angle, far = 2 * math.pi * puff / 9, (21, 26)[step - 2] - puff % 2 * 4
        x, y = 32 + far * math.cos(angle), 32 + far * math.sin(angle)
        pen.disc(x, y, (10, 5)[step - 2] - puff % 3, GOLD if step == 2 else (*CREAM[:3], 200))
        if step == 2:
            pen.disc(x - 1, y - 1, 6.5 - puff % 3, CREAM)


def marker_sheet(scale: int) -> list[Pen]:
    """src/player picks these frames by number."""
    pens = [Pen(64, 64, scale) for _ in range(28)]
    for step in range(4):
        coin(pens[step], step)
        portal(pens[12 + step], step)
        chaser(pens[16 + step], (1, 0, -1, 0)[step], (0, -1, 0, 1)[step])
        blast(pens[24 + step], step)
    for glow in range(3):
        checkpoint(pens[4 + glow], glow)
    spikes(pens[7])
    for step in range(2):
        spring(pens[8 + step], (34, 10)[step])
        bomb(pens[10 + step], lit=step == 1)
        flag(pens[20 + step], step)
    chaser(pens[22], 0, 0, awake=False)
    chaser(pens[23], -1.3, 0.8)
    return pens
