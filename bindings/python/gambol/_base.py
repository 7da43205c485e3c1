"""What every part of a World stands on."""

import functools
import threading
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from . import _raw
from ._codecs import Owned
from ._journal import Journal
from ._library import Error
from .moveset import Moveset
from .types import Body, Camera, Character, Conventions, Field, WorldSettings, Zone

UNTURNED = (0.0, 0.0, 0.0, 1.0)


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


class WorldBase(Owned):
    _kind = "World"
    _history: History
    _conventions: Conventions

    def _create(self, history: History) -> None:
        self._own(_raw.create_world(history.settings), _raw.destroy_world)
        self._lock = threading.RLock()
        self._history = history
        conventions = history.settings["conventions"]
        assert isinstance(conventions, Conventions)
        self._conventions = conventions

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
                raise Error("the world has been closed")
            return method(world, *arguments, **keywords)

    return call
