"""Movesets: a character's modules, and their properties."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from . import _raw
from ._codecs import Owned, Unchanging, wrong_type
from .types import ModuleInfo, PropertyInfo, Scale, StateInfo

Value = float | bool | str | Sequence[str]
"""A number in the property's unit, text such as "20 m/s^2", a flag, a name, or a list of names."""


def presets() -> list[str]:
    """The names of the built-in presets."""
    return _raw.list_presets()


def modules() -> list[ModuleInfo]:
    """The built-in modules."""
    return _raw.list_modules()


def _names(names: str | Iterable[str]) -> Iterable[str]:
    return [names] if isinstance(names, str) else names


class Moveset(Unchanging, Owned):
    """What makes one character feel unlike another. It never changes: `changed` makes another.

    `moveset["hop.speed"]` is a property's value, and iterating gives the properties' names.
    """

    _kind = "Moveset"

    def __init__(self, preset: str | os.PathLike[str]) -> None:
        """From a built-in preset's name, or the path of a preset file."""
        self._own(_raw.load_preset(os.fspath(preset), ()), _raw.destroy_moveset)

    @classmethod
    def _holding(cls, handle: int) -> "Moveset":
        moveset = cls.__new__(cls)
        moveset._own(handle, _raw.destroy_moveset)
        return moveset

    @classmethod
    def from_text(cls, text: str) -> "Moveset":
        """From what a preset file would hold."""
        return cls._holding(_raw.load_preset_text(text, ()))

    def changed(self, values: Mapping[str, Value] | None = None, *, add: str | Iterable[str] = (),
                remove: str | Iterable[str] = ()) -> "Moveset":
        """A copy with modules removed, then others added, then properties set. It must be fit to use."""
        moveset = self._holding(_raw.copy_moveset(self))
        for module in _names(remove):
            _raw.moveset_remove(moveset, module)
        for module in _names(add):
            _raw.moveset_add(moveset, module)
        for name, value in (values or {}).items():
            if isinstance(value, Sequence):
                _raw.moveset_set_text(moveset, name, ", ".join(_names(value)))
            else:
                _raw.moveset_set(moveset, name, value)
        _raw.moveset_check(moveset)
        return moveset

    @cached_property
    def text(self) -> str:
        """A preset file that reads back to the same bits."""
        return _raw.moveset_text(self)

    @cached_property
    def properties(self) -> Mapping[str, PropertyInfo]:
        """Each property's unit, range and meaning, by "module.property"."""
        return MappingProxyType({info.name: info for info in _raw.moveset_properties(self)})

    @property
    def modules(self) -> list[ModuleInfo]:
        return _raw.moveset_modules(self)

    @property
    def states(self) -> list[StateInfo]:
        return _raw.moveset_states(self)

    @property
    def scale(self) -> Scale:
        """The clock and the ruler that it was made for."""
        return _raw.moveset_get_scale(self)

    @property
    def buttons(self) -> dict[str, int]:
        """Each button's bit, for an input's `buttons`."""
        return {name: 1 << index for index, name in enumerate(_raw.moveset_buttons(self))}

    def __getitem__(self, name: str) -> Any:
        """A float, a bool, the name of a choice or a button, or a list of names."""
        if not isinstance(name, str):
            raise wrong_type(name, "the property", "text")
        number = _raw.moveset_get(self, name)  # Its error suggests the nearest names.
        kind = self.properties[name].kind
        if kind in ("number", "flag"):
            return number if kind == "number" else bool(number)
        text = _raw.moveset_get_text(self, name)
        return text if kind in ("choice", "button") else text.replace(",", " ").split()

    def __iter__(self) -> Iterator[str]:
        return iter(self.properties)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moveset) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"<Moveset of {', '.join(module.name for module in self.modules)}>"

    def __reduce__(self) -> tuple[Callable[[str], "Moveset"], tuple[str]]:
        return self.from_text, (self.text,)
