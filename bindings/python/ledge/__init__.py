"""Exact collision and characters for 2D tile-map games.

Lengths are pixels and times are seconds, with y down. A point is any two numbers, and a box any
four: x, y, width and height. `ledge.pygame` draws, and `ledge.gym` has Gymnasium environments.
"""

from ._calls import (
    ROLE_NAMES,
    BodyOptions,
    Box,
    CharacterOptions,
    CharacterState,
    Contact,
    Event,
    Filter,
    GameEvent,
    GameState,
    Input,
    Layer,
    LevelInfo,
    Motion,
    MapObject,
    Part,
    PartInfo,
    Quad,
    RayHit,
    Role,
    Run,
    Stop,
    Surface,
    Vec2,
)
from ._level import Game, Level, Map, Report, check, layers_of
from ._library import LedgeError
from ._world import BaseWorld, Character, Grid, World

__all__ = [
    "BaseWorld",
    "BodyOptions",
    "Box",
    "Character",
    "CharacterOptions",
    "CharacterState",
    "Contact",
    "Event",
    "Filter",
    "Game",
    "GameEvent",
    "GameState",
    "Grid",
    "Input",
    "Layer",
    "LedgeError",
    "Level",
    "LevelInfo",
    "Map",
    "Motion",
    "MapObject",
    "Part",
    "PartInfo",
    "Quad",
    "ROLE_NAMES",
    "RayHit",
    "Report",
    "Role",
    "Run",
    "Stop",
    "Surface",
    "Vec2",
    "World",
    "check",
    "layers_of",
]
