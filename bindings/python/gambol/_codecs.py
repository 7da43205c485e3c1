"""Turns Python's values into C's and back. ctypes alone would wrap numbers round and cut text short."""

import ctypes
import operator
import weakref
from collections.abc import Callable, Mapping, Sequence
from enum import IntFlag
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from ._arrays import Array, readable

Vector = Sequence[float] | Array
"""A place or a direction (x, y, z), a stick (x, y), or a unit quaternion (x, y, z, w)."""
Settings = Mapping[str, object] | tuple[object, ...]


class Handle(int):
    """Names something in a world. It is a number, so an array of uint64 can hold many."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self:#x})"


class Owned:
    """Holds something of the library's, which is destroyed when Python lets go of it."""

    _kind: ClassVar[str]
    _handle = 0

    def _own(self, handle: int, destroy: Callable[[Any], None]) -> None:
        self._handle = handle
        self._finalizer = weakref.finalize(self, destroy, Borrowed(self._kind, handle))
        # At exit, another thread may still be using it.
        self._finalizer.atexit = False  # type: ignore[misc, unused-ignore]

    def _handle_in(self, world: "Owned | None") -> int:
        return self._handle


class Borrowed(NamedTuple):
    """What is left of an Owned, for destroying it."""

    kind: str
    handle: int


class Unchanging:
    """Like a tuple, it serves as its own copy."""

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Scope:
    """One call: its world, and the memory that must outlive it."""

    def __init__(self, world: Owned | None = None) -> None:
        self.world = world
        self.kept: list[object] = []


def wrong_type(value: object, place: str, expected: str) -> TypeError:
    return TypeError(f"{place} has type {type(value).__name__}; expected {expected}")


class Codec:
    """One C type. `place` names a value in errors."""

    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        dtype: np.dtype[Any] = np.dtype(self.ctype)
        return dtype

    def write(self, value: Any, place: str, scope: Scope) -> Any:
        raise wrong_type(value, place, "None")

    def read(self, raw: Any) -> Any:
        return raw

    def write_all(self, values: Any, place: str, scope: Scope) -> tuple[int, int]:
        """The address and the length of an array of them."""
        array = readable(values, self.dtype.base, (None, *self.dtype.shape), place)
        scope.kept.append(array)
        return array.ctypes.data, len(array)


class RealCodec(Codec):
    def write(self, value: Any, place: str, scope: Scope) -> float:
        if not isinstance(value, (float, int, np.floating, np.integer)):
            raise wrong_type(value, place, "a number")
        return float(value)


class IntegerCodec(Codec):
    def __init__(self, ctype: Any) -> None:
        super().__init__(ctype)
        limits = np.iinfo(self.dtype)
        self.lowest, self.highest = limits.min, limits.max

    def write(self, value: Any, place: str, scope: Scope) -> int:
        if not isinstance(value, (int, np.integer)):
            raise wrong_type(value, place, "a whole number")
        number = operator.index(value)
        if not self.lowest <= number <= self.highest:
            raise ValueError(f"{place} is {number}; expected {self.lowest} to {self.highest}")
        return number


class BoolCodec(Codec):
    def write(self, value: Any, place: str, scope: Scope) -> bool:
        if not isinstance(value, (int, np.bool_, np.integer)):
            raise wrong_type(value, place, "True or False")
        return bool(value)


class TextCodec(Codec):
    def write(self, value: Any, place: str, scope: Scope) -> bytes:
        if not isinstance(value, str):
            raise wrong_type(value, place, "text")
        if "\0" in value:
            raise ValueError(f"{place} has a null character in it")
        text = value.encode(errors="surrogateescape")  # As os.fsencode does, for paths.
        scope.kept.append(text)
        return text

    def read(self, raw: bytes | None) -> str:
        return (raw or b"").decode(errors="replace")


class HandleCodec(IntegerCodec):
    def __init__(self, kind: type[Handle]) -> None:
        super().__init__(ctypes.c_uint64)
        self.kind = kind

    def write(self, value: Any, place: str, scope: Scope) -> int:
        if value is None or type(value) is self.kind:
            return super().write(value or 0, place, scope)
        if type(value) is not int and not isinstance(value, np.integer):
            raise wrong_type(value, place, f"a {self.kind.__name__}")
        return super().write(value, place, scope)

    def read(self, raw: int) -> Handle | None:
        return self.kind(raw) if raw else None


class OwnedCodec(Codec):
    def __init__(self, kind: str) -> None:
        super().__init__(ctypes.c_uint64)
        self.kind = kind

    def write(self, value: Any, place: str, scope: Scope) -> int:
        if value is None:
            return 0
        if isinstance(value, Borrowed):
            return value.handle
        if not isinstance(value, Owned) or value._kind != self.kind:
            raise wrong_type(value, place, f"a {self.kind}")
        if self.kind == "World":
            scope.world = value
        return value._handle_in(scope.world)


class EnumCodec(Codec):
    def __init__(self, numbers: dict[str, int]) -> None:
        super().__init__(ctypes.c_int32)
        self.numbers = numbers
        self.names = {number: name for name, number in numbers.items()}

    def write(self, value: Any, place: str, scope: Scope) -> int:
        if not isinstance(value, str) or value not in self.numbers:
            raise ValueError(f"{place} is {value!r}; expected one of {', '.join(self.numbers)}")
        return self.numbers[value]

    def read(self, raw: int) -> str:
        return self.names[raw]


class FlagsCodec(IntegerCodec):
    def __init__(self, kind: type[IntFlag]) -> None:
        super().__init__(ctypes.c_uint32)
        self.kind = kind

    def read(self, raw: int) -> IntFlag:
        return self.kind(raw)


class FixedCodec(Codec):
    def __init__(self, item: Codec, length: int) -> None:
        super().__init__(item.ctype * length)
        self.item, self.length = item, length

    def write(self, value: Any, place: str, scope: Scope) -> Any:
        return self.ctype.from_buffer_copy(readable(value, self.item.dtype, (self.length,), place))


class VectorCodec(FixedCodec):
    def __init__(self, record: Any) -> None:
        super().__init__(DOUBLE, len(record._fields))
        self.record = record

    def read(self, raw: Any) -> Any:
        return self.record._make(raw)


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

    def fill_defaults(self, struct: Any, scope: Scope) -> Any:
        if self.defaults is not None:
            self.defaults(struct, scope)
            return struct
        for name, codec, _, _, counter in self.members.values():
            if isinstance(codec, StructCodec) and not counter:
                codec.fill_defaults(getattr(struct, name), scope)
        return struct

    def write(self, value: Any, place: str, scope: Scope) -> Any:
        return self.fill(self.fill_defaults(self.ctype(), scope), value, place, scope)

    def fill(self, struct: Any, value: Any, place: str, scope: Scope) -> Any:
        fields = value._asdict() if type(value) is self.record else value
        if not isinstance(fields, Mapping):
            raise wrong_type(value, place, f"a dict with any of {', '.join(self.members)}")
        for name, given in fields.items():
            if name not in self.members:
                raise TypeError(f"{place} has no {name!r}; expected any of {', '.join(self.members)}")
            self.fill_member(struct, self.members[name], given, f"{place}.{name}", scope)
        return struct

    @staticmethod
    def fill_member(struct: Any, member: Member, value: object, place: str, scope: Scope) -> None:
        name, codec, _, guard, counter = member
        if guard:
            setattr(struct, guard, value is not None)
            if value is None:
                return
        if counter:
            start, count = codec.write_all(value, place, scope)
            setattr(struct, name, start)
            setattr(struct, counter, UINT32.write(count, f"the length of {place}", scope))
        elif isinstance(codec, StructCodec):
            codec.fill(getattr(struct, name), value, place, scope)
        else:
            setattr(struct, name, codec.write(value, place, scope))

    def write_all(self, values: Any, place: str, scope: Scope) -> tuple[int, int]:
        if isinstance(values, np.ndarray):
            return super().write_all(values, place, scope)
        if not isinstance(values, Sequence):
            raise wrong_type(values, place, "a list")
        items = [self.write(value, f"{place}[{at}]", scope) for at, value in enumerate(values)]
        array = (self.ctype * len(items))(*items)
        scope.kept.append(array)
        return ctypes.addressof(array), len(items)

    def read(self, raw: Any) -> Any:
        return self.record._make(None if guard and not getattr(raw, guard) else codec.read(getattr(raw, name))
                                 for name, codec, _, guard, _ in self.members.values())


BOOL = BoolCodec(ctypes.c_bool)
BYTE = IntegerCodec(ctypes.c_uint8)
INT32 = IntegerCodec(ctypes.c_int32)
UINT32 = IntegerCodec(ctypes.c_uint32)
UINT64 = IntegerCodec(ctypes.c_uint64)
FLOAT = RealCodec(ctypes.c_float)
DOUBLE = RealCodec(ctypes.c_double)
TEXT = TextCodec(ctypes.c_char_p)
POINTER = Codec(ctypes.c_void_p)
