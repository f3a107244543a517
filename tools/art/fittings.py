"""What stands on the islands: the tiles that are not ground, and the larger props."""

import math
import random

from art.hero import CREAM, GLOW, GOLD, SHELL, SHELL_DARK
from art.markers import PINK, SLATE, STEEL, STEEL_DARK, VIOLET, marker_sheet
from art.pen import INK, WHITE, Color, Pen
from art.terrain import MOSS_DARK, STONES, incline, terrain_tiles
from art.tiles import SIZE, WOOD, WOOD_DARK, WOOD_LIGHT, ladder, signpost

BLOSSOM = ((226, 120, 168, 255), (255, 162, 190, 255), (255, 206, 214, 255))
LEAVES = ((44, 140, 128, 255), (66, 178, 136, 255), (128, 214, 142, 255))
BARK: Color = (122, 84, 104, 255)


def board(left: float, right: float) -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(left, 1.5, right, 13, WOOD_DARK, 4, INK)
    pen.box(left, 1.5, right, 10, WOOD, 3)
    pen.box(left + 4, 3, right - 4, 5, WOOD_LIGHT)
    for x in (12, 36):
        pen.disc(x, 8, 1.3, WOOD_DARK)
    return pen


def cracked() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(1.5, 1.5, 46.5, 46.5, (190, 124, 96, 255), 4, INK)
    pen.box(1.5, 1.5, 46.5, 41, (232, 172, 120, 255), 4)
    pen.line([(7, 6), (17, 6)], 2.5, (255, 216, 164, 255))
    for crack in (
        [(27, 1), (22, 14), (29, 23), (21, 33), (25, 46)],
        [(29, 23), (38, 21), (46, 28)],
        [(22, 14), (13, 20), (8, 18)],
    ):
        pen.line(crack, 2, (128, 76, 80, 255))
    return pen


def ice() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(1, 1.5, 47, 46.5, (112, 190, 240, 255), 3, INK)
    pen.box(1, 1.5, 47, 40, (164, 228, 252, 255), 3)
    pen.box(1, 1.5, 47, 8, WHITE, 3)
    pen.line([(10, 30), (24, 16)], 4, (226, 248, 255, 255))
    pen.line([(23, 31), (31, 23)], 2, (226, 248, 255, 255))
    return pen


def conveyor(step: int, way: int) -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(0, 0, SIZE, SIZE, INK)
    pen.box(0, 24, SIZE, 46, SLATE)
    for x in range(-24, SIZE + 25, 24):
        tip = x + way * step * 6
        pen.line([(tip - way * 7, 5), (tip, 12), (tip - way * 7, 19)], 4, GOLD)
    pen.box(0, 0, SIZE, 2, STEEL_DARK)
    for x in (12, 36):
        dx, dy = (6 * turn(way * step * math.pi / 4) for turn in (math.cos, math.sin))
        pen.disc(x, 35, 8, STEEL, INK)
        pen.line([(x - dx, 35 - dy), (x + dx, 35 + dy)], 2.5, STEEL_DARK)
    return pen


def waterfall(step: int) -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(4, 0, 44, SIZE, (214, 244, 255, 220))
    pen.box(7, 0, 41, SIZE, (124, 204, 248, 210))
    for x, start, length in ((13, 0, 18), (21, 26, 12), (29, 10, 22), (36, 34, 10)):
        for y in range(start + step * 12 - 2 * SIZE, SIZE, SIZE):
            pen.line([(x, y), (x, y + length)], 2.5, (226, 248, 255, 235))
    return pen


def tuft(sway: float) -> Pen:
    pen = Pen(SIZE, SIZE)
    for x, lean, tall in ((10, -5, 11), (14, 0, 17), (18, 5, 12), (33, -3, 9), (37, 3, 13)):
        blade = [(x - 3, SIZE), (x + lean + sway * tall / 8, SIZE - tall), (x + 3, SIZE)]
        pen.polygon(blade, MOSS_DARK)
    return pen


def blooms(sway: float) -> Pen:
    pen = Pen(SIZE, SIZE)
    for root, y, color in ((12, 30, WHITE), (25, 38, GOLD), (36, 33, BLOSSOM[1])):
        x = root + sway
        pen.line([(x, y), (root, SIZE), (root + 5, 43)], 2, MOSS_DARK)
        for petal in range(5):
            angle = 2 * math.pi * petal / 5
            pen.disc(x + 3.6 * math.sin(angle), y - 3.6 * math.cos(angle), 2.6, color)
        pen.disc(x, y, 2, SHELL)
    return pen


def shrub() -> Pen:
    pen = Pen(SIZE, SIZE)
    for shade, color in enumerate(LEAVES[:2]):
        for x, y, radius in ((11, 43, 11), (25, 35, 14), (38, 44, 10)):
            pen.disc(x - shade, y - shade, radius - shade * 3, color)
    for x, y in ((20, 30), (30, 37), (10, 41)):
        pen.disc(x, y, 2.2, BLOSSOM[2])
    return pen


def mushrooms() -> Pen:
    pen = Pen(SIZE, SIZE)
    for x, y, half in ((18, 32, 11), (34, 40, 7)):
        pen.box(x - half / 4, y, x + half / 4, SIZE, CREAM)
        pen.oval(x - half, y - half * 0.8, x + half, y + half * 0.3, PINK)
        pen.disc(x - half / 3, y - half / 3, half / 5, WHITE)
    return pen


def vines() -> Pen:
    pen = Pen(SIZE, SIZE)
    for x, length in ((11, 24), (24, 42), (37, 16)):
        stem = [(x + 2 * math.sin(y / 5), float(y)) for y in range(0, length, 2)]
        pen.line(stem, 2, LEAVES[0])
        for index, (along, y) in enumerate(stem[2::3]):
            pen.disc(along + (3 if index % 2 else -3), y, 3, LEAVES[index % 2])
    return pen


def crystals(bright: bool) -> Pen:
    pen = Pen(SIZE, SIZE)
    for ring in range(5):
        pen.disc(24, 38, 23 - ring * 3, (*GLOW[:3], (ring + 1) * (14 if bright else 9)))
    for x, lean, tall, color in ((17, -7, 17, VIOLET), (31, 7, 14, VIOLET), (24, 0, 27, GLOW)):
        tip, y = x + lean, SIZE - tall
        pen.polygon(
            [(x - 4, SIZE), (tip - 5, y + 6), (tip, y), (tip + 5, y + 6), (x + 4, SIZE)], color
        )
        pen.polygon([(x - 4, SIZE), (tip - 5, y + 6), (tip, y), (x - 1, SIZE)], CREAM)
    return pen


def back_wall() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(0, 0, SIZE, SIZE, (66, 56, 104, 255))
    for x0, y0, x1, y1 in STONES[0]:
        pen.box(x0, y0, x1, y1, (72, 62, 112, 255), 3)
    return pen


def post() -> Pen:
    pen = Pen(SIZE, SIZE)
    pen.box(20, 0, 28, SIZE, BARK)
    return pen


def fence() -> Pen:
    pen = Pen(SIZE, SIZE)
    for y in (30, 39):
        pen.box(0, y, SIZE, y + 3.5, (222, 200, 196, 255))
    for x in (8, 24, 40):
        pen.box(x - 3, 23, x + 3, SIZE + 4, CREAM, 2.5)
    return pen


def dripstone() -> Pen:
    pen = Pen(SIZE, SIZE)
    for x, half, length in ((12, 9, 24), (28, 11, 42), (41, 6, 16)):
        pen.polygon([(x - half, 0), (x + half, 0), (x, length)], (66, 56, 112, 255))
    return pen


def shrunk(large: Pen, side: int, top: int) -> Pen:
    """A marker, made into a tile."""
    pen = Pen(SIZE, SIZE)
    image = large.image.resize((side * pen.unit, side * pen.unit))
    pen.image.paste(image, ((SIZE - side) // 2 * pen.unit, top * pen.unit))
    return pen


def island_tiles() -> list[Pen]:
    """In the order of assets/islands/tiles.tsx, eight to a row."""
    tiles = terrain_tiles() | {
        28: board(1.5, 60),
        29: board(-12, 60),
        30: board(-12, 46.5),
        31: ladder(),
    }
    markers = marker_sheet(1)
    return [
        *(tiles[index] for index in range(32)),
        *(shrunk(marker, 34, 7) for marker in markers[:4]),
        *(shrunk(markers[7], SIZE, 0), cracked(), ice(), back_wall()),
        *(conveyor(step, way) for way in (1, -1) for step in range(4)),
        *(waterfall(step) for step in range(4)),
        *(tuft(-1), tuft(1), blooms(-1), blooms(1)),
        *(crystals(False), crystals(True), shrub(), mushrooms()),
        *(vines(), dripstone(), post(), fence()),
        signpost(),
        *(shrunk(markers[frame], SIZE, 0) for frame in (20, 21, 8, 5, 10, 12)),
        incline(0, -96),
    ]


def tree(shades: tuple[Color, Color, Color], seed: int) -> Pen:
    pen = Pen(192, 240)
    pen.polygon([(80, 240), (89, 222), (91, 120), (103, 120), (104, 222), (114, 240)], BARK)
    pen.line([(97, 180), (66, 140)], 7, BARK)
    pen.line([(97, 165), (128, 130)], 7, BARK)
    crown = ((46, 112, 38), (146, 110, 38), (96, 106, 44), (66, 66, 40), (124, 60, 44))
    for shade, color in enumerate(shades):
        for x, y, radius in crown[3 if shade == 2 else 0 :]:
            pen.disc(x - shade * 4, y - shade * 7, radius - shade * shade * 3 - shade * 3, color)
    chance = random.Random(seed)
    for _ in range(14):
        pen.disc(chance.uniform(36, 156), chance.uniform(70, 124), chance.uniform(2, 4), shades[2])
    return pen


def windmill(step: int) -> Pen:
    pen = Pen(192, 240)
    pen.polygon([(58, 240), (74, 92), (118, 92), (134, 240)], CREAM)
    pen.polygon([(116, 240), (108, 92), (118, 92), (134, 240)], (232, 208, 204, 255))
    pen.polygon([(64, 96), (96, 50), (128, 96)], SHELL_DARK)
    pen.box(83, 200, 109, 260, BARK, 12)
    pen.disc(96, 166, 8, BARK)
    for sail in range(4):
        angle = math.pi / 2 * (sail + step / 6)
        cos, sin = math.cos(angle), math.sin(angle)
        corners = ((24, 0), (84, 0), (84, 22), (24, 14))
        cloth = [(96 + x * cos - y * sin, 88 + x * sin + y * cos) for x, y in corners]
        pen.polygon(cloth, SHELL)
        pen.line([(96, 88), cloth[1]], 4, BARK)
    pen.disc(96, 88, 7, GOLD)
    return pen


def props() -> list[Pen]:
    """In the order of assets/islands/props.tsx."""
    return [tree(BLOSSOM, 1), tree(LEAVES, 2), *(windmill(step) for step in range(6))]


def raft(step: int) -> Pen:
    """A deck that two propellers hold up."""
    pen = Pen(144, SIZE)
    for x in (30, 114):
        half = (20, 11, 4)[step]
        pen.box(x - 2, 14, x + 2, 33, STEEL_DARK, edge=INK)
        pen.box(x - 9, 10, x + 9, 23, SHELL, 5, INK)
        pen.oval(x - 23, 31, x + 23, 39, (255, 255, 255, 110))
        pen.line([(x - half, 35), (x + half, 35)], 3, CREAM, INK)
    pen.box(1.5, 1.5, 142.5, 15, WOOD_DARK, 5, INK)
    pen.box(1.5, 1.5, 142.5, 11.5, WOOD, 4)
    pen.box(7, 3.5, 137, 5.5, WOOD_LIGHT)
    return pen
