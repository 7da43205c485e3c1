"""Loads the C library and calls it. ctypes releases the GIL for the length of each call."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ._codecs import TEXT, UINT32, Codec, Scope, wrong_type
from .types import RESULTS


class Error(ValueError):
    """The library refused a value, a file or a snapshot."""


class StaleHandleError(Error):
    """A handle names something that was removed, or was never there."""


def _load() -> ctypes.CDLL:
    suffix = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    try:
        return ctypes.CDLL(str(Path(__file__).with_name(f"libgambol_c{suffix}")))
    except OSError as error:
        raise ImportError(f"gambol's library cannot be loaded: {error}. "
                          "docs/python.md lists the system libraries that it needs") from None


_library = _load()
_library.gambol_last_error.restype = _library.gambol_version.restype = ctypes.c_char_p
VERSION = TEXT.read(_library.gambol_version())
_ERRORS: dict[int, type[Exception]] = {RESULTS["stale"]: StaleHandleError, RESULTS["no_memory"]: MemoryError}


def error_of(result: int) -> Exception:
    """Of this thread's last call."""
    return _ERRORS.get(result, Error)(TEXT.read(_library.gambol_last_error()))


def _check(result: Any, function: object, arguments: object) -> Any:
    if result != RESULTS["ok"]:
        raise error_of(result)


def bare(name: str) -> Callable[..., int]:
    """A function of the library that converts nothing, and returns its result. An int goes as 32 bits."""
    return _library[name]


def prototype(name: str, ctypes_taken: Sequence[Any]) -> Callable[..., None]:
    """A function of the library that takes C's values, and raises if it fails."""
    function = _library[name]
    function.argtypes, function.restype, function.errcheck = ctypes_taken, ctypes.c_int32, _check
    return function


def defaults(name: str, takes_world: bool) -> Callable[[Any, Scope], None]:
    """Fills a struct, in the conventions of the call's world."""
    function = prototype(name, [ctypes.c_uint64] * takes_world + [ctypes.c_void_p])

    def fill(struct: Any, scope: Scope) -> None:
        world = [scope.world._handle if scope.world else 0] if takes_world else []
        function(*world, ctypes.byref(struct))

    return fill


class OneInput(NamedTuple):
    name: str
    codec: Codec
    by_address: bool
    optional: bool

    def ctypes_taken(self) -> list[Any]:
        return [ctypes.POINTER(self.codec.ctype) if self.by_address else self.codec.ctype]

    def write(self, value: object, scope: Scope) -> list[Any]:
        if value is None and self.optional:
            return [None]
        written = self.codec.write(value, self.name, scope)
        return [self.codec.ctype(written) if self.by_address and isinstance(written, float) else written]


class ArrayInput(NamedTuple):
    name: str
    codec: Codec

    def ctypes_taken(self) -> list[Any]:
        return [ctypes.c_void_p, ctypes.c_uint32]

    def write(self, value: object, scope: Scope) -> list[Any]:
        if self.codec.ctype is ctypes.c_uint8:
            if not isinstance(value, (bytes, bytearray, memoryview)):
                raise wrong_type(value, "the snapshot", "bytes")
            value = memoryview(bytes(value))
        start, count = self.codec.write_all(value, self.name, scope)
        return [start, UINT32.write(count, f"the length of {self.name}", scope)]


class Output(NamedTuple):
    codec: Codec

    def ctypes_taken(self) -> list[Any]:
        return [ctypes.c_void_p]


class ListOutput(NamedTuple):
    codec: Codec
    whole: type[str] | type[bytes] | None
    """What the list is read as, if not item by item."""

    def ctypes_taken(self) -> list[Any]:
        return [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p]

    def fetch(self, function: Callable[..., None], arguments: list[Any]) -> Any:
        count = ctypes.c_uint32()
        function(*arguments, None, 0, ctypes.byref(count))
        # ctypes keeps a type for each length of array, so lengths are rounded up.
        capacity = 1 << count.value.bit_length()
        items = (self.codec.ctype * capacity)()
        function(*arguments, items, capacity, ctypes.byref(count))
        if self.whole is None:
            return [self.codec.read(item) for item in items[:count.value]]
        data = ctypes.string_at(items, count.value)
        return data if self.whole is bytes else TEXT.read(data[:-1])


class Function:
    """A function of the library that takes Python's values, and returns its outputs."""

    def __init__(self, name: str, parameters: list[OneInput | ArrayInput | Output | ListOutput]) -> None:
        self.name, self.__module__ = name, f"{__package__}._raw"
        self.inputs = [item for item in parameters if isinstance(item, (OneInput, ArrayInput))]
        self.outputs = [item.codec for item in parameters if isinstance(item, Output)]
        self.list = next((item for item in parameters if isinstance(item, ListOutput)), None)
        self.function = prototype(f"gambol_{name}", [ctype for item in parameters
                                                     for ctype in item.ctypes_taken()])

    def __reduce__(self) -> str:
        return self.name

    def __call__(self, *values: object) -> Any:
        scope = Scope()
        arguments = [written for parameter, value in zip(self.inputs, values, strict=True)
                     for written in parameter.write(value, scope)]
        if self.list is not None:
            return self.list.fetch(self.function, arguments)
        cells = [(codec.ctype * 1)() for codec in self.outputs]
        self.function(*arguments, *cells)
        results = tuple(codec.read(cell[0]) for codec, cell in zip(self.outputs, cells))
        return results if len(results) > 1 else results[0] if results else None
