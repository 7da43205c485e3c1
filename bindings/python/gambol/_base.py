"""What every part of a World stands on."""

import ctypes
import functools
import threading
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from . import _raw
from ._codecs import Owned
from ._journal import Journal, copy_of_parts
from ._library import Error, error_of
from .moveset import Moveset
from .types import Body, Camera, Character, Conventions, Field, WorldSettings, Zone

UNTURNED = (0.0, 0.0, 0.0, 1.0)
CLOSED = "the world has been closed"


class History:
    """All that a world knows and its snapshots lack."""

    def __init__(self, settings: WorldSettings) -> None:
        self.settings = settings
        self.scenery = Journal()
        self.actors = Journal()
        """Characters and cameras. They are added last, so that no tick runs them in a half-built world."""
        self.carried: dict[Body, list[Zone | Field]] = {}
        self.object_carriers: set[Body] = set()
        """Bodies that carry objects of the level's."""
        self.followed: dict[Camera, Character] = {}
        self.movesets: dict[Character, Moveset] = {}
        self.had_later_objects = False
        self.backlog = 0.0
        """Time that advance() has been given and has not yet run, in ticks."""

    def copy(self) -> "History":
        twin = copy_of_parts(self)
        twin.carried = {body: list(load) for body, load in self.carried.items()}
        return twin


class WorldBase(Owned):
    _kind = "World"
    _history: History
    _conventions: Conventions

    def _create(self, history: History) -> None:
        self._own(_raw.create_world(history.settings), _raw.destroy_world)
        self._boxed_handle = ctypes.c_uint64(self._handle)
        self._blanks = {}
        self._lock = threading.RLock()
        self._history = history
        conventions = history.settings["conventions"]
        assert isinstance(conventions, Conventions)
        self._conventions = conventions

    def _run(self, function: Callable[..., int], *arguments: object) -> None:
        """Calls a bare function of the library on this world."""
        with self._lock:
            if not self._handle:
                raise Error(CLOSED)
            if result := function(self._boxed_handle, *arguments):
                raise error_of(result)

    @property
    def conventions(self) -> Conventions:
        """Its axes and its unit of length."""
        return self._conventions


Part = TypeVar("Part", bound=WorldBase)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def locked(method: Callable[Concatenate[Part, Arguments], Result]
           ) -> Callable[Concatenate[Part, Arguments], Result]:
    """Makes threads that share a world take turns, a whole method at a time."""

    @functools.wraps(method)
    def call(world: Part, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        with world._lock:
            if not world._handle:
                raise Error(CLOSED)
            return method(world, *arguments, **keywords)

    return call
