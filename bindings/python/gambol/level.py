"""Levels, from files."""

import os
from collections.abc import Callable
from typing import NamedTuple

from . import _raw
from ._codecs import Owned, Unchanging
from .types import Body, Box, CameraVolume, Field, Object, Zone


def levels() -> list[str]:
    """The names of the built-in levels."""
    return _raw.list_levels()


class Level(Unchanging, Owned):
    """A level that has been read, ready for any number of worlds. Its pickle holds all of its files."""

    _kind = "Level"

    def __init__(self, name_or_path: str | os.PathLike[str]) -> None:
        """From a built-in level's name, or the path of an OBJ, glTF, GLB, Tiled or level file."""
        self._own(_raw.load_level(os.fspath(name_or_path)), _raw.destroy_level)

    @property
    def preset(self) -> str | None:
        """The one that it was made for, if it says."""
        return _raw.level_get_info(None, self).preset or None

    @classmethod
    def _from_bytes(cls, data: bytes) -> "Level":
        level = cls.__new__(cls)
        level._own(_raw.load_level_bytes(data), _raw.destroy_level)
        return level

    def __reduce__(self) -> tuple[Callable[[bytes], "Level"], tuple[bytes]]:
        return self._from_bytes, (_raw.level_bytes(self),)


class PlacedLevel(NamedTuple):
    """What a level put in a world. Each list is in the level's own order."""

    level: Level
    bounds: Box
    bodies: list[Body]
    fields: list[Field]
    zones: list[Zone]
    camera_volumes: list[CameraVolume]
    objects: list[Object]
