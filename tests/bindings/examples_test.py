"""The pygame and LÖVE examples, played by their keys on a display of the test's own."""

import os
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(os.environ["LEDGE_ROOT"])
WIDTH, HEIGHT = 960, 600


@pytest.fixture
def display(tmp_path):
    """The environment that shows a window on it, and a function that finds the orange hero."""
    words = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-fbdir", tmp_path]
    with subprocess.Popen(
        [*words, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE
    ) as server:

        def hero():
            shown = np.fromfile(tmp_path / "Xvfb_screen0", np.uint8)[-4 * WIDTH * HEIGHT :]
            blue, green, red, _ = shown.reshape(HEIGHT, WIDTH, 4).transpose(2, 0, 1)
            rows, columns = np.nonzero((red == 255) & (green > 60) & (green < 80) & (blue == 0))
            return (columns.min(), rows.max()) if len(rows) > 500 else None

        name = ":" + server.stdout.readline().decode().strip()
        yield {
            **os.environ,
            "DISPLAY": name,
            "SDL_VIDEODRIVER": "x11",
            "ALSOFT_DRIVERS": "null",
            "LUA_PATH": "",
            "LUA_CPATH": "",
            "HOME": str(tmp_path),
        }, hero
        server.terminate()


def expect_to_climb_the_slope(words, display):
    environment, hero = display
    with subprocess.Popen(words, env=environment) as game:

        def wait_for(is_there):
            patience = time.monotonic() + 120
            while not ((place := hero()) and is_there(*place)):
                assert game.poll() is None and time.monotonic() < patience
                time.sleep(0.02)
            return place

        try:
            left, ground = wait_for(lambda x, y: True)
            subprocess.check_call(
                "xdotool mousemove 480 300 keydown Right".split(), env=environment
            )
            wait_for(lambda x, y: x > left + 100 and y < ground - 60)
        finally:
            game.kill()


def test_the_pygame_example_plays(display, tmp_path):
    shutil.copy(ROOT / "bindings/python/example/game.py", tmp_path)
    level = ROOT / "bindings/javascript/example/level.json"
    expect_to_climb_the_slope(["python", tmp_path / "game.py", level], display)


@pytest.mark.parametrize("packed", [False, True])
def test_the_love_example_plays_from_a_folder_and_from_a_love_file(packed, display, tmp_path):
    game = shutil.copytree(ROOT / "bindings/love/example", tmp_path / "game")
    zipfile.ZipFile(ROOT / "build/packages/ledge-love.zip").extractall(game)
    shutil.copytree(ROOT / "bindings/javascript/example", game / "maps")
    if packed:
        (tmp_path / "ledge").mkdir()
        shutil.move(game / "ledge/native", tmp_path / "ledge")
        game = Path(shutil.make_archive(game, "zip", game)).rename(tmp_path / "game.love")
    expect_to_climb_the_slope(["love", game, "maps/level.json"], display)


@pytest.mark.parametrize(
    "example, page",
    [
        ("python/example/game.py", "python"),
        ("love/example/main.lua", "love"),
        ("javascript/example/game.js", "javascript"),
    ],
)
def test_each_page_quotes_its_example_whole(example, page):
    assert (ROOT / "bindings" / example).read_text() in (ROOT / f"docs/{page}.md").read_text()
