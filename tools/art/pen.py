"""Flat shapes with smooth edges: they are drawn large, and shrunk when saved."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

Color = tuple[int, int, int, int]
Point = tuple[float, float]

INK: Color = (43, 38, 66, 255)
WHITE: Color = (255, 255, 255, 255)
EDGE = 1.5
OVERSAMPLING = 4


class Pen:
    """A picture `width` by `height` units, saved with `scale` pixels to a unit."""

    def __init__(self, width: int, height: int, scale: int = 1) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.unit = scale * OVERSAMPLING
        self.image = Image.new("RGBA", (width * self.unit, height * self.unit))
        self.draw = ImageDraw.Draw(self.image)

    def _corners(self, x0: float, y0: float, x1: float, y1: float) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(value * self.unit) for value in (x0, y0, x1, y1))
        return left, top, right - 1, bottom - 1

    def box(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        color: Color,
        radius: float = 0,
        edge: Color | None = None,
    ) -> None:
        if edge:
            self.box(x0 - EDGE, y0 - EDGE, x1 + EDGE, y1 + EDGE, edge, radius + EDGE)
        self.draw.rounded_rectangle(self._corners(x0, y0, x1, y1), round(radius * self.unit), color)

    def oval(self, x0: float, y0: float, x1: float, y1: float, color: Color) -> None:
        self.draw.ellipse(self._corners(x0, y0, x1, y1), color)

    def disc(
        self, x: float, y: float, radius: float, color: Color, edge: Color | None = None
    ) -> None:
        if edge:
            self.disc(x, y, radius + EDGE, edge)
        self.oval(x - radius, y - radius, x + radius, y + radius, color)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        self.draw.polygon([(x * self.unit, y * self.unit) for x, y in points], color)

    def outlined(self, points: Sequence[Point], color: Color) -> None:
        self.line([*points, points[0]], 2 * EDGE, INK)
        self.polygon(points, color)

    def line(
        self, points: Sequence[Point], width: float, color: Color, edge: Color | None = None
    ) -> None:
        if edge:
            self.line(points, width + 2 * EDGE, edge)
        scaled = [(x * self.unit, y * self.unit) for x, y in points]
        self.draw.line(scaled, color, round(width * self.unit))
        for x, y in points:
            self.disc(x, y, width / 2, color)

    def paint_inside(self, marks: "Pen") -> None:
        """Lays another picture of the same size over this one, only where this is not clear."""
        alpha = ImageChops.multiply(marks.image.getchannel("A"), self.image.getchannel("A"))
        self.image.paste(marks.image, mask=alpha)

    def save(self, path: Path, palette: bool = False) -> None:
        """A palette makes the file about a third of the size."""
        image = self.image.reduce(OVERSAMPLING)
        if palette:
            image = image.quantize(method=Image.LIBIMAGEQUANT)
        image.save(path, optimize=True)


def sheet(frames: Sequence[Pen], columns: int) -> Pen:
    """Equal pictures side by side, row after row."""
    first = frames[0]
    rows = -(-len(frames) // columns)
    pen = Pen(first.width * columns, first.height * rows, first.scale)
    for index, frame in enumerate(frames):
        row, column = divmod(index, columns)
        pen.image.paste(frame.image, (column * frame.image.width, row * frame.image.height))
    return pen
