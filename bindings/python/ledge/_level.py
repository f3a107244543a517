"""Levels, games and checks. ledge.h documents each call."""

from __future__ import annotations

import json
import os
import time
from typing import Mapping, NamedTuple

from . import _calls as calls
from ._calls import (
    GameEvent,
    GameState,
    Input,
    LevelInfo,
    MapObject,
    Part,
    Quad,
    Role,
    Run,
    Verdict,
)
from ._world import BaseWorld, Numbers, World


def layers_of(*roles: Role) -> int:
    """For a mask, or for what a body senses."""
    return sum({calls.role_layer(role) for role in roles})


def _setting_line(key: str, value: object) -> str:
    return f"{key}={value if isinstance(value, str) else json.dumps(value)}\n"


class Map:
    """What a level or a game has of its map. A game's is the room that its character is in."""

    def __init__(self, owner: BaseWorld) -> None:
        self._owner = owner

    @property
    def info(self) -> LevelInfo:
        return calls.level_describe(self._owner._handle)

    @property
    def warnings(self) -> list[str]:
        return calls.level_warnings(self._owner._handle).splitlines()

    def objects(self) -> list[MapObject]:
        return calls.level_objects(self._owner._handle)

    def label(self, of: MapObject, label: calls.Label = "name") -> str:
        return calls.object_label(self._owner._handle, of.id, label)

    def quads(self, view: Numbers) -> list[Quad]:
        """What shows in a box of the map, from back to front."""
        return calls.level_quads(self._owner._handle, view)

    def picture(self, number: int) -> tuple[calls.Picture, bytes]:
        """A quad's: its size, and its red, green, blue and alpha."""
        handle = self._owner._handle
        return calls.picture_describe(handle, number), calls.picture_pixels(handle, number)

    def property(self, of: MapObject | Part, name: str) -> str:
        """As text, which is empty if there is no such property."""
        if isinstance(of, MapObject):
            return calls.object_property(self._owner._handle, of.id, name)
        return calls.part_property(self._owner._handle, of, name)


class Level(World):
    """A world that is made from a Tiled map or world, or an LDtk project."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        name: str = "",
        settings: Mapping[str, object] | None = None,
    ) -> None:
        """`name` chooses a level of a project. `settings` are as {"character.run_speed": 90}."""
        lines = "".join(_setting_line(*pair) for pair in (settings or {}).items())
        # The maps that it leads to are read later, perhaps from another working directory.
        BaseWorld.__init__(self, calls.level_load(0, os.path.abspath(path), name, lines))

    @property
    def map(self) -> Map:
        return Map(self)


class Game(BaseWorld):
    """One character under Ledge's own rules: pickups, hazards, keys, enemies, rooms and exits."""

    def __init__(self, start: Level | Game) -> None:
        """From a level as it was loaded; or from a game whose exit named another level."""
        super().__init__(calls.game_create(start._handle))

    def step(self, x: float = 0, y: float = 0, jump: bool = False, dash: bool = False) -> GameState:
        """Plays one tick. x and y are from -1 to 1, with y down."""
        return calls.game_step(self._handle, Input(x, y, jump, dash))

    @property
    def state(self) -> GameState:
        return calls.game_describe(self._handle)

    @property
    def events(self) -> list[GameEvent]:
        return calls.game_events(self._handle)

    @property
    def map(self) -> Map:
        return Map(self)


class Report(NamedTuple):
    """It is true only if the level can be finished, so that it can be asserted."""

    verdict: Verdict
    proved: bool
    problems: list[str]
    route: list[Run]

    def __bool__(self) -> bool:
        return self.verdict == "beatable"


def check(level: Level | Game | str | os.PathLike[str], seconds: float = 60) -> Report:
    """Whether it can be finished. The verdict is "undecided" if the time runs out."""
    start = level if isinstance(level, BaseWorld) else Level(level)
    end = time.monotonic() + seconds
    search = calls.check_create(start._handle)
    try:
        while calls.check_advance(search, 2000) and time.monotonic() < end:
            pass
        info = calls.check_describe(search)
        problems = calls.check_problems(search).splitlines()
        return Report(info.verdict, info.proved, problems, calls.check_route(search))
    finally:
        calls.check_destroy(search)
