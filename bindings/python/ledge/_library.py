"""Loads libledge, and turns its statuses into exceptions."""

from __future__ import annotations

import ctypes
import threading
from pathlib import Path
from typing import Any, Callable, Sequence

c = ctypes.CDLL(str(next((Path(__file__).parent / "native").glob("*ledge.*"))))
c.ledge_context_create.restype = ctypes.c_void_p
c.ledge_message.restype = ctypes.c_char_p

# One context serves the whole process, and one thread at a time may use it. A finaliser may run
# while its thread has the lock.
_context = ctypes.c_void_p(c.ledge_context_create())
_lock = threading.RLock()
# How long each call's list was when it last did not fit.
_capacities: dict[str, int] = {}

status_names: list[str] = []


class LedgeError(Exception):
    """`code` is "bad_argument", "bad_handle", "wrong_kind", "bad_data" or "no_memory"."""

    def __init__(self, message: str, code: str = "bad_argument") -> None:
        super().__init__(message)
        self.code = code


def call(function: Callable[..., int], *arguments: object) -> None:
    with _lock:
        status = function(_context, *arguments)
        if status != 0:
            message = c.ledge_message(_context).decode(errors="replace")
            raise LedgeError(message, status_names[status])


def call_for_list(item: Any, function: Callable[..., int], *arguments: object) -> Any:
    """A ctypes array of the list's own length."""
    count = ctypes.c_uint32()
    while True:
        capacity = _capacities.get(function.__name__, 16)
        items = (item * capacity)()
        call(function, *arguments, items, ctypes.c_uint32(capacity), ctypes.byref(count))
        if count.value < capacity:
            return (item * count.value).from_buffer(items)
        _capacities[function.__name__] = count.value * 5 // 4 + 1


def array(item: Any, items: Sequence[object]) -> tuple[object, object]:
    return (item * len(items))(*items), ctypes.c_uint32(len(items))


def byte_array(given: bytes) -> tuple[object, object]:
    own = memoryview(given).tobytes()
    return own, ctypes.c_uint32(len(own))


def text(given: str) -> bytes:
    if "\0" in given:
        raise LedgeError(f"{given!r} has a zero byte in it")
    return given.encode(errors="surrogateescape")


def number_of(names: Sequence[str], name: str) -> int:
    if name not in names:
        raise LedgeError(f"{name!r} is not one of {', '.join(names)}")
    return names.index(name)
