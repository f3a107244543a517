#!/usr/bin/python3
"""Draws every PNG in assets/. It needs Pillow, and takes no arguments.

The maps are edited in Tiled, not made here. The picture of the rock in hills.tmx is drawn from
that map's polygon, so run this again after changing it.
"""

import math
import random
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from art import backdrops
from art.fittings import island_tiles, props, raft
from art.hero import ability_frames, hero_sheet
from art.markers import marker_sheet
from art.pen import INK, WHITE, Color, Pen, Point, sheet
from art.signs import signs
from art.things import thing_sheet
from art.tiles import GRASS, GRASS_DARK, WOOD, WOOD_DARK, WOOD_LIGHT, tile_sheet

ASSETS = Path(__file__).resolve().parent.parent / "assets"
FAR_HILLS: Color = (146, 198, 226, 255)
NEAR_HILLS: Color = (128, 196, 176, 255)


def sky(height: int) -> Pen:
    pen = Pen(64, height)
    top, bottom = (92, 176, 240), (214, 240, 250)
    for y in range(height):
        r, g, b = (round(a + (b - a) * y / height) for a, b in zip(top, bottom))
        pen.box(0, y, 64, y + 1, (r, g, b, 255))
    return pen


def clouds() -> Pen:
    pen = Pen(720, 150)
    for x, y, size in ((90, 70, 1.0), (330, 120, 0.7), (560, 56, 0.85)):
        for color, drop in (((222, 238, 252, 255), 4), (WHITE, 0)):
            pen.box(x - 52 * size, y - 16 * size, x + 52 * size, y + 4 * size + drop, color, 12)
            for dx, dy, radius in ((-22, -16, 17), (6, -23, 22), (30, -12, 13)):
                pen.disc(x + dx * size, y + dy * size, radius * size, color)
    return pen


def ridge(size: tuple[int, int], y: int, waves: Sequence[Point], color: Color, trees: int) -> Pen:
    """A line of hills that repeats. Each wave is a count of periods and a height."""
    width, height = size

    def top(x: float) -> float:
        turn = 2 * math.pi * x / width
        return y + sum(rise * math.sin(turn * count + count) for count, rise in waves)

    pen = Pen(width, height)
    line = [(float(x), top(x)) for x in range(0, width + 1, 2)]
    pen.polygon([*line, (width, height), (0, height)], color)
    chance = random.Random(width)
    for _ in range(trees):
        x, tall = chance.uniform(20, width - 20), chance.uniform(7, 12)
        pen.box(x - 1.5, top(x) - tall, x + 1.5, top(x) + 4, color)
        pen.oval(x - tall * 0.8, top(x) - tall * 3, x + tall * 0.8, top(x) - tall * 0.6, color)
    return pen


def lift() -> Pen:
    pen = Pen(96, 24)
    for x in (20, 76):
        pen.disc(x, 16, 6, (255, 206, 74, 255), edge=INK)
    pen.box(1.5, 1.5, 94.5, 14, WOOD, 4, edge=INK)
    pen.box(5, 3.5, 91, 6, WOOD_LIGHT, 1)
    for x in (10, 48, 86):
        pen.disc(x, 9.5, 1.6, WOOD_DARK)
    return pen


def rock() -> Pen:
    """The polygon named "rock", with its anchor 8 px from the left and 200 px from the top."""
    outline = ElementTree.parse(ASSETS / "hills/hills.tmx").find(".//*[@name='rock']/polygon")
    assert outline is not None
    pairs = [pair.split(",") for pair in outline.attrib["points"].split()]
    points = [(float(x) + 8, float(y) + 200) for x, y in pairs]
    pen = Pen(math.ceil(max(x for x, _ in points)) + 8, 202)
    pen.polygon(points, (140, 146, 170, 255))

    marks = Pen(pen.width, pen.height)
    chance = random.Random(3)
    for row in range(8):
        for x in range(-20 * (row % 2), pen.width, 44):
            y, size = row * 26 + chance.uniform(-2, 2), chance.uniform(30, 40)
            shade = chance.choice([(156, 162, 184, 255), (126, 132, 158, 255)])
            marks.box(x, y, x + size, y + 19, shade, 8)
    marks.line(points, 26, GRASS_DARK)
    marks.line(points, 20, GRASS)
    marks.line(points, 4, INK)
    pen.paint_inside(marks)
    return pen


def button(name: str, pressed: bool) -> Pen:
    pen = Pen(64, 64, 2)
    drop = 4 if pressed else 0
    pen.box(2, 6, 62, 62, (*INK[:3], 170), 16)
    face = (255, 206, 74, 240) if pressed else (255, 255, 255, 190)
    pen.box(2, 2 + drop, 62, 57 + drop, face, 16)
    if name == "dash":
        bolt = [(37, 12), (19, 33), (30, 33), (27, 48), (45, 26), (34, 26)]
        pen.outlined([(x, y + drop) for x, y in bolt], INK)
        return pen
    degrees = {"right": 0, "down": 90, "left": 180, "up": 270, "jump": 270}[name]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for shift in (-7, 7) if name == "jump" else (0,):
        chevron = [(shift - 5, -12), (shift + 6, 0), (shift - 5, 12)]
        turned = [(32 + x * cos - y * sin, 30 + drop + x * sin + y * cos) for x, y in chevron]
        pen.line(turned, 6, INK)
    return pen


def main() -> None:
    pictures = {
        "art/clouds": clouds(),
        "art/tiles": sheet(tile_sheet(), 6),
        "classic/hero": sheet(hero_sheet(1), 5),
        "hills/lift": lift(),
        "hills/rock": rock(),
        "islands/sky": backdrops.dawn(),
    }
    for level, height, far, near in (("classic", 336, 150, 205), ("hills", 720, 390, 490)):
        far_waves, near_waves = [(2, 34), (3, 18), (7, 6)], [(1, 14), (3, 14)]
        pictures[f"{level}/sky"] = sky(height)
        pictures[f"{level}/far_hills"] = ridge((640, height), far, far_waves, FAR_HILLS, 0)
        pictures[f"{level}/near_hills"] = ridge((560, height), near, near_waves, NEAR_HILLS, 7)
    for name in ("left", "right", "up", "down", "jump", "dash"):
        pictures[f"player/{name}"] = button(name, False)
        pictures[f"player/{name}_pressed"] = button(name, True)
    for name, pen in pictures.items():
        pen.save(ASSETS / f"{name}.png")
    large = {
        "islands/cloud_sea": backdrops.cloud_sea(),
        "islands/far_cavern": backdrops.cavern(770, (30, 42, 92, 255), 260, 40),
        "islands/far_islands": backdrops.far_islands(),
        "islands/far_peaks": backdrops.far_peaks(),
        "islands/near_cavern": backdrops.cavern(910, (42, 58, 116, 255), 190, 0),
        "islands/props": sheet(props(), 4),
        "islands/raft": sheet([raft(step) for step in range(3)], 1),
        "islands/signs": sheet(signs(), 7),
        "islands/tiles": sheet(island_tiles(), 8),
        "player/hero": sheet(hero_sheet(2) + ability_frames(2), 5),
        "player/markers": sheet(marker_sheet(2) + thing_sheet(2), 4),
    }
    for name, pen in large.items():
        pen.save(ASSETS / f"{name}.png", palette=True)


if __name__ == "__main__":
    main()
