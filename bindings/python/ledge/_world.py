"""Worlds and characters. ledge.h documents each call."""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING, Any, Iterable, Mapping, TypeVar, cast

from . import _calls as calls
from ._calls import (
    BodyOptions,
    CharacterOptions,
    CharacterState,
    Contact,
    Event,
    Filter,
    Gait,
    Input,
    Motion,
    Outline,
    Part,
    PartInfo,
    Preset,
    RayHit,
    ShapeMove,
    Surface,
    Vec2,
)
from ._library import LedgeError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Self, Unpack

Numbers = Iterable[float]
Options = TypeVar("Options", bound=Mapping[str, object])

_FILTER = calls.filter_defaults()


def _over(defaults: Options, given: Options) -> Options:
    for name in given.keys() - defaults.keys():
        raise TypeError(f"there is no option {name!r}; there are {', '.join(defaults)}")
    return cast(Options, {**defaults, **given})


def _filter(given: Filter) -> Filter | None:
    return _over(_FILTER, given) if given else None


def _address(array: NDArray[Any], name: str, dtype: str, shape: tuple[int, ...]) -> int:
    if array.dtype != dtype or array.shape != shape or not array.flags.c_contiguous:
        raise LedgeError(f"{name} must be a C-contiguous array of {dtype}, of shape {shape}")
    return array.ctypes.data


class BaseWorld:
    """What a world, a level and a game can all do. It is freed when nothing refers to it."""

    def __init__(self, handle: int) -> None:
        self._handle = handle
        self._finaliser = weakref.finalize(self, calls.world_destroy, handle)

    def close(self) -> None:
        """Frees it now. Any later use of it, or of its characters, raises an error."""
        self._finaliser()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def copy(self) -> Self:
        """A snapshot. Parts mean the same in it."""
        other = object.__new__(type(self))
        BaseWorld.__init__(other, calls.world_copy(self._handle))
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> str:
        raise TypeError("a world cannot be pickled; use its save() and load()")

    def restore(self, snapshot: Self) -> None:
        calls.world_restore(self._handle, snapshot._handle)

    def hash(self) -> int:
        return calls.world_hash(self._handle)

    def save(self) -> bytes:
        return calls.world_save(self._handle)

    def load(self, save: bytes) -> None:
        calls.world_load(self._handle, save)

    def sweep(self, box: Numbers, by: Numbers, **filter: Unpack[Filter]) -> Motion:
        """Stops at the first contact. Like `move` and `walk`, it changes nothing."""
        return calls.move(self._handle, "sweep", box, by, _filter(filter))

    def move(self, box: Numbers, by: Numbers, **filter: Unpack[Filter]) -> Motion:
        """Slides along what it meets."""
        return calls.move(self._handle, "move", box, by, _filter(filter))

    def walk(self, box: Numbers, by: Numbers, **filter: Unpack[Filter]) -> Motion:
        """Keeps to the ground, up and down slopes."""
        return calls.move(self._handle, "walk", box, by, _filter(filter))

    def move_all(
        self,
        boxes: NDArray[np.float64],
        by: NDArray[np.float64],
        gait: Gait = "move",
        **filter: Unpack[Filter],
    ) -> NDArray[np.uint32]:
        """Moves an (n, 4) array of boxes in place, by an (n, 2) array. Gives each one's `Stop`."""
        import numpy

        count = len(boxes)
        if not boxes.flags.writeable:
            raise LedgeError("boxes must be writeable")
        stops = numpy.empty(count, numpy.uint32)
        arrays = _address(boxes, "boxes", "float64", (count, 4)), _address(
            by, "by", "float64", (count, 2)
        )
        calls.move_all(self._handle, gait, *arrays, stops.ctypes.data, count, _filter(filter))
        return stops

    def ray(self, start: Numbers, by: Numbers, **filter: Unpack[Filter]) -> RayHit:
        return calls.ray(self._handle, start, by, _filter(filter))

    def overlapping(self, box: Numbers, **filter: Unpack[Filter]) -> list[Part]:
        return calls.overlapping(self._handle, box, _filter(filter))

    def parts_in(self, box: Numbers, **filter: Unpack[Filter]) -> list[Part]:
        """All that it overlaps or touches, one-ways too."""
        return calls.parts_in(self._handle, box, _filter(filter))

    def describe(self, part: Part) -> PartInfo:
        return calls.part_describe(self._handle, part)


class World(BaseWorld):
    """Grids, shapes, bodies and characters of your own."""

    def __init__(self) -> None:
        super().__init__(calls.world_create())

    def add_grid(self, cell_size: Numbers, origin: Numbers = (0, 0)) -> Grid:
        return Grid(self, calls.grid_add(self._handle, cell_size, origin))

    def add_rectangle(self, box: Numbers, **surface: Unpack[Surface]) -> Part:
        x, y, w, h = box
        return self.add_shape([(x, y), (x + w, y + h)], "rectangle", **surface)

    def add_shape(
        self, points: Iterable[Numbers], outline: Outline = "polygon", **surface: Unpack[Surface]
    ) -> Part:
        return calls.shape_add(
            self._handle, outline, points, _over(calls.surface_defaults(), surface)
        )

    def move_shapes(self, moves: Mapping[Part, Numbers]) -> None:
        """They carry and push bodies. Call it once a tick, before moving those."""
        calls.shapes_move(self._handle, [ShapeMove(part, Vec2(*by)) for part, by in moves.items()])

    def remove(self, part: Part) -> None:
        calls.part_remove(self._handle, part)

    def add_body(self, box: Numbers, **options: Unpack[BodyOptions]) -> Part:
        return calls.body_add(self._handle, box, _over(calls.body_defaults(), options))

    def move_body(self, body: Part, by: Numbers) -> Motion:
        return calls.body_move(self._handle, body, "move", by)

    def walk_body(self, body: Part, by: Numbers) -> Motion:
        return calls.body_move(self._handle, body, "walk", by)

    def set_box(self, body: Part, box: Numbers) -> None:
        calls.body_set_box(self._handle, body, box)

    def drop_through(self, body: Part) -> bool:
        return calls.body_drop_through(self._handle, body)

    def add_character(
        self, feet: Numbers, preset: Preset | None = None, **options: Unpack[CharacterOptions]
    ) -> Character:
        """With no preset, a level's is its own character, which suits its tiles."""
        base = calls.character_preset(preset) if preset else calls.character_defaults(self._handle)
        return Character(self, calls.character_add(self._handle, feet, _over(base, options)))

    def characters(self) -> list[Character]:
        return [Character(self, part) for part in calls.world_characters(self._handle)]

    def finish_tick(self) -> list[Event]:
        """Call it once a tick, after the moves. A level's lifts then move on."""
        calls.world_finish_tick(self._handle)
        return calls.world_events(self._handle)


class Grid:
    """Tile 0 is empty, and any other is a solid cell until it is defined."""

    def __init__(self, world: World, number: int) -> None:
        self.world, self.number = world, number

    def define(self, tile: int, points: Iterable[Numbers] = (), **surface: Unpack[Surface]) -> None:
        """The polygon is from the cell's top-left corner. With none, the tile fills its cell."""
        whole = _over(calls.surface_defaults(), surface)
        calls.grid_define(self.world._handle, self.number, tile, points, whole)

    def fill(self, rows: Iterable[Iterable[int]], column: int = 0, row: int = 0) -> None:
        lists = [list(one) for one in rows]
        if len({len(one) for one in lists}) != 1:
            raise LedgeError("the tiles must be whole rows of one length")
        tiles = [tile for one in lists for tile in one]
        calls.grid_fill(self.world._handle, self.number, column, row, len(lists[0]), tiles)


class Character:
    """It lives in its world, so that world's snapshots and saves have it."""

    def __init__(self, world: World, body: Part) -> None:
        self.world, self.body = world, body

    def step(
        self, x: float = 0, y: float = 0, jump: bool = False, dash: bool = False
    ) -> CharacterState:
        """Plays one tick. x and y are from -1 to 1, with y down."""
        return calls.character_step(self.world._handle, self.body, Input(x, y, jump, dash))

    @property
    def state(self) -> CharacterState:
        return calls.character_describe(self.world._handle, self.body)

    @property
    def contacts(self) -> list[Contact]:
        return calls.character_contacts(self.world._handle, self.body)

    @property
    def options(self) -> CharacterOptions:
        return calls.character_get_options(self.world._handle, self.body)

    def configure(self, **options: Unpack[CharacterOptions]) -> bool:
        """False, with nothing changed, if it would grow and there is no room."""
        return calls.character_set_options(
            self.world._handle, self.body, _over(self.options, options)
        )

    def teleport(self, feet: Numbers) -> None:
        calls.character_teleport(self.world._handle, self.body, feet)

    def knock_back(self, velocity: Numbers, seconds: float = 0) -> None:
        calls.character_knock_back(self.world._handle, self.body, velocity, seconds)

    def launch(self, height: float) -> None:
        calls.character_launch(self.world._handle, self.body, height)
