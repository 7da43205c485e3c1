"""Loads the C library and calls it. ctypes releases the GIL for the length of each call."""

import ctypes
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from ._arrays import address
from ._codecs import UINT32, Codec, Scope, decoded, wrong_type
from .types import RESULTS


class Error(ValueError):
    """The library refused a value, a file or a snapshot."""


class StaleHandleError(Error):
    """A handle names something that was removed, or was never there."""


def _load() -> ctypes.CDLL:
    suffix = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    try:
        return ctypes.CDLL(os.path.join(os.path.dirname(__file__), f"libgambol_c{suffix}"))
    except OSError as error:
        raise ImportError(f"gambol's library cannot be loaded: {error}. "
                          "docs/python.md lists the system libraries that it needs") from None


_library = _load()
_library.gambol_last_error.restype = _library.gambol_version.restype = ctypes.c_char_p
VERSION = decoded(_library.gambol_version())
_ERRORS: dict[int, type[Exception]] = {RESULTS["stale"]: StaleHandleError, RESULTS["no_memory"]: MemoryError}


def error_of(result: int) -> Exception:
    """Of this thread's last call."""
    return _ERRORS.get(result, Error)(decoded(_library.gambol_last_error()))


def bare(name: str) -> Callable[..., int]:
    """A function of the library that converts nothing, and returns its result. An int goes as 32 bits."""
    return _library[name]


def prototype(name: str, ctypes_taken: Sequence[Any]) -> Callable[..., int]:
    """One that takes C's values."""
    function = _library[name]
    function.argtypes = ctypes_taken
    return function


def defaults(name: str, takes_world: bool) -> Callable[[Any, Scope], None]:
    """Fills a struct, in the conventions of the call's world."""
    function = prototype(name, [ctypes.c_uint64] * takes_world + [ctypes.c_void_p])

    def fill(target: Any, scope: Scope) -> None:
        world = [scope.world._handle if scope.world else 0] if takes_world else []
        if result := function(*world, ctypes.byref(target)):
            raise error_of(result)

    return fill


def array_of(codec: Codec, values: object, place: str, scope: Scope) -> tuple[int, int]:
    """The address and the length of an array that a function reads."""
    start, count = codec.write_all(values, place, scope)
    return start, UINT32.write(count, f"the length of {place}")


def bytes_of(snapshot: object) -> tuple[bytes, int]:
    """Likewise."""
    if not isinstance(snapshot, (bytes, bytearray, memoryview)):
        raise wrong_type(snapshot, "the snapshot", "bytes")
    data = bytes(snapshot)
    return data, UINT32.write(len(data), "the length of the snapshot")


class Lister:
    """A function that ends in (items[], capacity, *count), and the bytes of its list.

    A list that outgrows its room takes a second call, so the next is given a little more than this one took.
    """

    LEAST_CAPACITY = 16

    def __init__(self, name: str, ctypes_taken: Sequence[Any], item: Codec) -> None:
        self.function = prototype(name, [*ctypes_taken, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
        self.item_size, self.capacity = ctypes.sizeof(item.ctype), self.LEAST_CAPACITY

    def __call__(self, *arguments: object) -> memoryview:
        capacity, self.capacity = self.capacity, self.LEAST_CAPACITY
        count = UINT32.cell()
        while True:
            room = bytearray(capacity * self.item_size)
            result = self.function(*arguments, address(room), capacity, count)
            if result != RESULTS["too_small"] or count[0] <= capacity:
                break
            capacity = count[0]
        if result:
            raise error_of(result)
        length: int = count[0]
        self.capacity = self.LEAST_CAPACITY + length + length // 8
        return memoryview(room)[:length * self.item_size]
