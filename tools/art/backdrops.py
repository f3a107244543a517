"""What lies behind the islands and their cave. Each picture repeats sideways."""

import math
import random
from collections.abc import Sequence

from art.pen import Color, Pen

# The map's height and a margin, which a tall window sees through the parallax.
HEIGHT = 1440


def gradient(height: int, stops: Sequence[tuple[int, tuple[int, int, int]]]) -> Pen:
    pen = Pen(128, height)
    for (y0, first), (y1, last) in zip(stops, stops[1:]):
        for y in range(y0, y1):
            r, g, b = (round(a + (b - a) * (y - y0) / (y1 - y0)) for a, b in zip(first, last))
            pen.box(0, y, pen.width, y + 1, (r, g, b, 255))
    return pen


def dawn() -> Pen:
    stops = [(0, (84, 140, 228)), (480, (132, 190, 244)), (800, (226, 214, 240))]
    return gradient(HEIGHT, [*stops, (1000, (255, 216, 196)), (HEIGHT, (255, 226, 190))])


def cloud(pen: Pen, x: float, y: float, size: float, color: Color) -> None:
    pen.box(x - 90 * size, y - 22 * size, x + 90 * size, y, color, 10 * size)
    for dx, radius in ((-42, 24), (-2, 36), (42, 21)):
        pen.disc(x + dx * size, y - (radius + 2) * size, radius * size, color)


def far_peaks() -> Pen:
    pen = Pen(1280, HEIGHT)
    for x, y, size in ((150, 640, 1.0), (560, 730, 0.6), (820, 560, 1.2), (1130, 690, 0.7)):
        cloud(pen, x, y, size, (255, 255, 255, 150))
    for centre, top in ((420, 850), (1010, 830), (190, 760), (700, 790), (1210, 890)):
        for x in (centre - pen.width, centre, centre + pen.width):
            pen.polygon(
                [(x - 460, top + 480), (x, top), (x + 460, top + 480)], (206, 190, 232, 255)
            )
            shade = [(x, top), (x + 460, top + 480), (x + 90, top + 480), (x - 14, top + 110)]
            pen.polygon(shade, (190, 178, 228, 255))
            cap = ((0, 0), (63, 66), (30, 54), (8, 80), (-20, 56), (-67, 70))
            pen.polygon([(x + dx, top + dy) for dx, dy in cap], (250, 238, 246, 255))
    return pen


def far_islands() -> Pen:
    pen = Pen(1100, HEIGHT)
    rock, moss = (184, 176, 228, 255), (190, 204, 232, 255)
    for x, y, size in ((140, 730, 0.8), (450, 590, 0.5), (720, 790, 0.9), (970, 650, 0.6)):
        keel = ((-70, 0), (70, 0), (54, 34), (34, 40), (8, 92), (-20, 52), (-48, 40))
        pen.polygon([(x + dx * size, y + dy * size) for dx, dy in keel], rock)
        for dx, tall in ((-30, 44), (-4, 30), (38, 36)):
            trunk, half = x + dx * size, tall * size / 3
            pen.box(trunk - 2, y - tall * size / 2, trunk + 2, y, rock)
            pen.oval(trunk - half, y - (tall + 8) * size, trunk + half, y - 12 * size, moss)
        pen.box(x - 75 * size, y - 6 * size, x + 75 * size, y + 8 * size, moss, 6 * size)
    cloud_bank(pen, 1075, 55, (240, 214, 232, 255))
    cloud_bank(pen, 1130, 50, (252, 230, 234, 255))
    return pen


def cloud_bank(pen: Pen, y: float, step: int, color: Color) -> None:
    chance = random.Random(y)
    for centre in range(0, pen.width, step):
        rise, radius = 22 * math.sin(centre * 6 * math.pi / pen.width + y), chance.uniform(30, 56)
        for x in (centre - pen.width, centre, centre + pen.width):
            pen.disc(x, y + rise + 20, radius, color)
    pen.box(0, y + 20, pen.width, pen.height, color)


def cloud_sea() -> Pen:
    pen = Pen(900, HEIGHT)
    cloud_bank(pen, 1215, 60, (255, 248, 246, 255))
    return pen


def cavern(width: int, color: Color, reach: int, sparks: int) -> Pen:
    """Teeth of rock above, and mounds below, which nobody will take for spikes."""
    pen = Pen(width, 864)
    chance = random.Random(width)
    for _ in range(sparks):
        x, y = chance.uniform(5, width - 5), chance.uniform(260, 600)
        pen.disc(x, y, chance.uniform(1, 2.5), (150, 236, 255, 190))
    pen.box(0, 0, width, 200, color)
    pen.box(0, 620, width, pen.height, color)
    for centre in range(0, width, 70):
        length, half = chance.uniform(0.2, 1) * reach, chance.uniform(36, 60)
        mound = 600 - chance.uniform(0, 0.45) * reach
        tooth = ((-half, 0), (-half / 2.5, 0.35), (0, 1), (half / 2.5, 0.35), (half, 0))
        for x in (centre - width, centre, centre + width):
            pen.polygon([(x + dx, 200 + share * length) for dx, share in tooth], color)
            pen.oval(x - half, mound, x + half, mound + 260, color)
    return pen
