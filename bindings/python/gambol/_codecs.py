"""Turns Python's values into C's and back. ctypes alone would wrap numbers round and cut text short."""

import ctypes
import operator
import struct
import weakref
from collections.abc import Callable, Mapping, Sequence
from enum import IntFlag
from functools import cache, cached_property, lru_cache, partial
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from ._arrays import Array, readable

Vector = Sequence[float] | Array
"""A place or a direction (x, y, z), a stick (x, y), or a unit quaternion (x, y, z, w)."""
Settings = Mapping[str, object] | tuple[object, ...]


class Unchanging:
    """Like a tuple, it serves as its own copy."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Handle(Unchanging, int):
    """Names something in a world. It is a number, so an array of uint64 can hold many."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self:#x})"


class Owned:
    """Holds something of the library's, which is destroyed when Python lets go of it."""

    _kind: ClassVar[str]
    _handle = 0
    _blanks: dict["StructCodec", bytes]
    """A world keeps each struct's defaults, in its own conventions."""

    def _own(self, handle: int, destroy: Callable[[int], None]) -> None:
        self._handle = handle
        self._finalizer = weakref.finalize(self, destroy, handle)
        # At exit, another thread may still be using it.
        self._finalizer.atexit = False  # type: ignore[misc, unused-ignore]

    def _handle_in(self, world: "Owned | None") -> int:
        return self._handle


class Scope:
    """One call: its world, and the memory that must outlive it."""

    __slots__ = ("world", "kept")

    def __init__(self, world: Owned | None = None) -> None:
        self.world = world
        self.kept: list[object] = []


def wrong_type(value: object, place: str, expected: str) -> TypeError:
    return TypeError(f"{place} has type {type(value).__name__}; expected {expected}")


def decoded(text: bytes) -> str:
    return text.decode(errors="replace")


class Codec:
    """One C type. `place` names a value in errors.

    To read a value, the struct module unpacks all of its numbers at once, which is several times as fast as
    asking ctypes for each.
    """

    width: int | None = None
    """How many numbers it unpacks to, if it is no scalar."""
    convert: Callable[[Any], Any] | None = None
    """From the number, or the tuple of them, to Python's value, if that differs."""

    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype
        self.cell = ctype * 1
        """Makes room for one, which ctypes passes by its address."""

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        dtype: np.dtype[Any] = np.dtype(self.ctype)
        return dtype

    @cached_property
    def layout(self) -> struct.Struct:
        return struct.Struct("P" if self.ctype is ctypes.c_char_p else self.ctype._type_)

    def read(self, cell: Any) -> Any:
        numbers = self.layout.unpack(cell)
        raw = numbers if self.width else numbers[0]
        return self.convert(raw) if self.convert else raw

    def read_all(self, data: memoryview) -> list[Any]:
        rows = self.layout.iter_unpack(data)
        raws = rows if self.width else map(operator.itemgetter(0), rows)
        return list(map(self.convert, raws) if self.convert else raws)

    def write(self, value: Any, place: str, scope: Scope) -> Any:
        raise wrong_type(value, place, "None")

    def write_all(self, values: Any, place: str, scope: Scope) -> tuple[int, int]:
        """The address and the length of an array of them."""
        array = readable(values, self.dtype.base, (None, *self.dtype.shape), place)
        scope.kept.append(array)
        return array.ctypes.data, len(array)


class RealCodec(Codec):
    def write(self, value: Any, place: str, scope: Scope | None = None) -> float:
        if not isinstance(value, (float, int, np.floating, np.integer)):
            raise wrong_type(value, place, "a number")
        return float(value)


class IntegerCodec(Codec):
    def __init__(self, ctype: Any) -> None:
        super().__init__(ctype)
        limits = np.iinfo(self.dtype)
        self.lowest, self.highest = limits.min, limits.max

    def write(self, value: Any, place: str, scope: Scope | None = None) -> int:
        if not isinstance(value, (int, np.integer)):
            raise wrong_type(value, place, "a whole number")
        number = operator.index(value)
        if not self.lowest <= number <= self.highest:
            raise ValueError(f"{place} is {number}; expected {self.lowest} to {self.highest}")
        return number


class BoolCodec(Codec):
    def write(self, value: Any, place: str, scope: Scope | None = None) -> bool:
        if not isinstance(value, (int, np.bool_, np.integer)):
            raise wrong_type(value, place, "True or False")
        return bool(value)


class TextCodec(Codec):
    def __init__(self) -> None:
        super().__init__(ctypes.c_char_p)
        # The library keeps each text that it gives for good, at one address.
        self.convert = cache(lambda address: decoded(ctypes.string_at(address)))

    def write(self, value: Any, place: str, scope: Scope) -> bytes:
        if not isinstance(value, str):
            raise wrong_type(value, place, "text")
        if "\0" in value:
            raise ValueError(f"{place} has a null character in it")
        text = value.encode(errors="surrogateescape")  # As os.fsencode does, for paths.
        scope.kept.append(text)
        return text


class HandleCodec(IntegerCodec):
    def __init__(self, kind: type[Handle]) -> None:
        super().__init__(ctypes.c_uint64)
        self.kind = kind
        self.convert = lru_cache(lambda number: kind(number) if number else None)

    def write(self, value: Any, place: str, scope: Scope | None = None) -> int:
        if type(value) is self.kind and 0 <= value <= self.highest:
            return value
        if value is not None and type(value) not in (int, self.kind) and not isinstance(value, np.integer):
            raise wrong_type(value, place, f"a {self.kind.__name__}")
        return super().write(value or 0, place)


class OwnedCodec(Codec):
    def __init__(self, kind: str) -> None:
        super().__init__(ctypes.c_uint64)
        self.kind = kind

    def write(self, value: Any, place: str, scope: Scope) -> int:
        if value is None:
            return 0
        if not isinstance(value, Owned) or value._kind != self.kind:
            raise wrong_type(value, place, f"a {self.kind}")
        return value._handle_in(scope.world)


class EnumCodec(Codec):
    def __init__(self, numbers: dict[str, int]) -> None:
        super().__init__(ctypes.c_int32)
        self.numbers = numbers
        self.convert = {number: name for name, number in numbers.items()}.__getitem__

    def write(self, value: Any, place: str, scope: Scope | None = None) -> int:
        if not isinstance(value, str) or value not in self.numbers:
            raise ValueError(f"{place} is {value!r}; expected one of {', '.join(self.numbers)}")
        return self.numbers[value]


class FlagsCodec(IntegerCodec):
    def __init__(self, kind: type[IntFlag]) -> None:
        super().__init__(ctypes.c_uint32)
        self.convert = lru_cache(kind)


class FixedCodec(Codec):
    def __init__(self, item: Codec, length: int) -> None:
        super().__init__(item.ctype * length)
        self.item, self.length = item, length

    def write(self, value: Any, place: str, scope: Scope | None = None) -> Any:
        return self.ctype.from_buffer_copy(readable(value, self.item.dtype, (self.length,), place))


class VectorCodec(FixedCodec):
    def __init__(self, record: Any) -> None:
        super().__init__(DOUBLE, len(record._fields))
        self.width, self.convert = self.length, partial(tuple.__new__, record)
        self.layout = struct.Struct("d" * self.length)
        self.plain_types = {tuple, list, record}

    def write(self, value: Any, place: str, scope: Scope | None = None) -> Any:
        if type(value) in self.plain_types:
            try:
                return self.ctype.from_buffer_copy(self.layout.pack(*value))
            except struct.error:
                pass  # The general way says what is wrong.
        return super().write(value, place)


class Member(NamedTuple):
    name: str
    codec: Codec
    shown: bool
    guard: str | None
    """The flag that says whether it counts."""
    counter: str | None
    """For an array, the member that holds its length."""


class StructCodec(Codec):
    """It is written from a mapping or a record, over its defaults, and read as a record."""

    def __init__(self, record: Any, defaults: Callable[[Any, Scope], None] | None,
                 members: list[Member]) -> None:
        layout = [(item.name, ctypes.c_void_p if item.counter else item.codec.ctype) for item in members]
        super().__init__(type("Struct", (ctypes.Structure,), {"_fields_": layout}))
        self.record, self.defaults = record, defaults
        self.members = {member.name: member for member in members if member.shown}
        if record is not None:
            self.prepare_to_read(members)

    def prepare_to_read(self, members: list[Member]) -> None:
        letters, width, places = "", 0, dict[str, int | slice]()
        for name, codec, *_ in members:
            padding = getattr(self.ctype, name).offset - struct.calcsize(letters)
            letters += "x" * padding + codec.layout.format
            places[name] = slice(width, width + codec.width) if codec.width else width
            width += codec.width or 1
        self.width = width
        self.layout = struct.Struct(letters + "x" * (ctypes.sizeof(self.ctype) - struct.calcsize(letters)))

        record, pick = self.record, operator.itemgetter(*(places[name] for name in self.members))
        shown = list(enumerate(self.members.values()))
        conversions = [(at, member.codec.convert) for at, member in shown if member.codec.convert]
        guards = [(at, places[member.guard]) for at, member in shown if member.guard]

        def convert(numbers: tuple[Any, ...]) -> Any:
            values = list(pick(numbers))
            for at, conversion in conversions:
                values[at] = conversion(values[at])
            for at, guard in guards:
                values[at] = values[at] if numbers[guard] else None
            return tuple.__new__(record, values)

        # Labels and planets, which hold no real numbers, are nearly always the same few.
        self.convert = convert if "d" in letters else lru_cache(convert)

    def fill_defaults(self, target: Any, scope: Scope) -> Any:
        if self.defaults is not None:
            self.defaults(target, scope)
            return target
        for name, codec, _, _, counter in self.members.values():
            if isinstance(codec, StructCodec) and not counter:
                codec.fill_defaults(getattr(target, name), scope)
        return target

    def write(self, value: Any, place: str, scope: Scope) -> Any:
        blanks = scope.world._blanks if scope.world else {}
        if self not in blanks:
            blanks[self] = bytes(self.fill_defaults(self.ctype(), scope))
        return self.fill(self.ctype.from_buffer_copy(blanks[self]), value, place, scope)

    def fill(self, target: Any, value: Any, place: str, scope: Scope) -> Any:
        fields = value._asdict() if type(value) is self.record else value
        if type(fields) is not dict and not isinstance(fields, Mapping):
            raise wrong_type(value, place, f"a dict with any of {', '.join(self.members)}")
        for name, given in fields.items():
            if name not in self.members:
                raise TypeError(f"{place} has no {name!r}; expected any of {', '.join(self.members)}")
            _, codec, _, guard, counter = self.members[name]
            if guard:
                setattr(target, guard, given is not None)
                if given is None:
                    continue
            if counter:
                start, count = codec.write_all(given, f"{place}.{name}", scope)
                setattr(target, name, start)
                setattr(target, counter, UINT32.write(count, f"the length of {place}.{name}"))
            elif type(codec) is StructCodec:
                codec.fill(getattr(target, name), given, f"{place}.{name}", scope)
            else:
                setattr(target, name, codec.write(given, f"{place}.{name}", scope))
        return target

    def write_all(self, values: Any, place: str, scope: Scope) -> tuple[int, int]:
        if isinstance(values, np.ndarray):
            return super().write_all(values, place, scope)
        if not isinstance(values, Sequence):
            raise wrong_type(values, place, "a list")
        items = [self.write(value, f"{place}[{at}]", scope) for at, value in enumerate(values)]
        array = (self.ctype * len(items))(*items)
        scope.kept.append(array)
        return ctypes.addressof(array), len(items)


BOOL = BoolCodec(ctypes.c_bool)
BYTE = IntegerCodec(ctypes.c_uint8)
INT32 = IntegerCodec(ctypes.c_int32)
UINT32 = IntegerCodec(ctypes.c_uint32)
UINT64 = IntegerCodec(ctypes.c_uint64)
FLOAT = RealCodec(ctypes.c_float)
DOUBLE = RealCodec(ctypes.c_double)
TEXT = TextCodec()
POINTER = Codec(ctypes.c_void_p)
