#!/usr/bin/python3
"""Makes the README's animation from tests/apps/islands.replay, and the tutorial's picture.

    tools/animate.py build/release/bin/ledge

It needs Pillow, and takes a few minutes.
"""

import subprocess
import sys
import tempfile

from PIL import Image

from record_islands import LEVEL, REPLAY, ROOT

GIF = ROOT / "docs/images/islands.gif"
VIEW = 960, 480  # Of the map. The animation is half as large.
# From the spring to the cave's mouth, and the bombs: in frames of `ledge run`, at 30 a second.
CLIPS = (range(541, 810, 2), range(1044, 1116, 2))
FRAME_MS = 70
COLORS = 96


def clip(folder: str, numbers: range) -> list[Image.Image]:
    """All its frames share a palette, so that colours do not flicker."""
    frames = [Image.open(f"{folder}/{n:05}.png").convert("RGB").reduce(2) for n in numbers]
    samples = frames[::8]
    strip = Image.new("RGBA", (frames[0].width, frames[0].height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * frame.height))
    palette = strip.quantize(COLORS, Image.LIBIMAGEQUANT).convert("RGB").quantize(COLORS)
    return [frame.quantize(palette=palette, dither=Image.NONE) for frame in frames]


def draw_starter(ledge: str) -> None:
    path = ROOT / "docs/images/tutorial.png"
    level = ROOT / "starter/level.tmx"
    subprocess.run([ledge, "render", level, "--no-outlines", "-o", path], check=True)
    whole = Image.open(path).convert("RGBA")
    lower = whole.crop((0, 528, whole.width, whole.height)).reduce(2)
    lower.quantize(method=Image.LIBIMAGEQUANT).save(path, optimize=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    draw_starter(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.argv[1], "run", str(LEVEL), "--input", str(REPLAY), "--frames", folder]
        camera = ["--set", f"camera.width={VIEW[0]}", "--set", f"camera.height={VIEW[1]}"]
        subprocess.run(command + camera, check=True)
        first, *rest = (frame for numbers in CLIPS for frame in clip(folder, numbers))
    first.save(GIF, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
