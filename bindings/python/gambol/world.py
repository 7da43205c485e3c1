"""The world: its loop, its snapshots and its pickles."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

import numpy as np

from . import _raw
from ._base import History, locked
from ._batches import Batches
from ._codecs import Handle, Owned, Scope, wrong_type
from ._library import Error, bare
from ._scenery import Scenery
from .types import Body, Character, Conventions, Event, Field, Pose, WorldSettings, Zone

_POSES: dict[type[Handle], Callable[[Owned, Any], Pose]] = {
    Character: _raw.get_pose, Body: _raw.get_body_pose, Zone: _raw.get_zone_pose, Field: _raw.get_field_pose}
_STEP = bare("gambol_step")  # On every tick, the general path would show.
_LONGEST_FRAME: float = _raw.WORLD_SETTINGS_CODEC.write({}, "settings", Scope()).longest_frame


class _Pickled(NamedTuple):
    history: History
    object_names: list[str]
    """Snapshots hold only the hashes of these."""
    snapshot: bytes
    hash: int


class World(Scenery, Batches):
    """Holds a game's level, characters and cameras, and runs them.

    Any thread may call it, and calls take turns. It pickles and copies, and the copy goes on with the same
    bits and the same handles.
    """

    def __init__(self, *, rate: float = 0, conventions: str | Conventions = "gambol",
                 longest_frame: float = _LONGEST_FRAME) -> None:
        """`rate` is in ticks a second, and 0 takes the first character's.

        `conventions` are the axes and the unit of every figure but a property: "gambol" (metres, Y up),
        "unity", "unreal", "blender", "godot", "pixels", or your own.
        """
        if isinstance(conventions, str):
            conventions = _raw.named_conventions(conventions)
        if not isinstance(conventions, Conventions):
            raise wrong_type(conventions, "conventions", "a name or a Conventions")
        self._create(History(WorldSettings(rate=rate, conventions=conventions, longest_frame=longest_frame)))

    def close(self) -> None:
        """Frees it now. Without this, it is freed when Python lets go of it."""
        with self._lock:
            self._handle = 0
            self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # ---- The loop

    def step(self, ticks: int = 1) -> None:
        """Runs this many ticks. events() then has those of the last."""
        if ticks == 1:
            return self._run(_STEP)
        if ticks < 0:
            raise ValueError(f"ticks is {ticks}; expected 0 or more")
        with self._lock:
            for _ in range(ticks):
                self._run(_STEP)

    @locked
    def step_alone(self, character: Character) -> None:
        """Runs one tick of one character, while the clock and the bodies stand still."""
        _raw.step_alone(self, character)

    @locked
    def advance(self, seconds: float) -> int:
        """Runs the ticks that are due after a frame of this length, and says how many."""
        ticks, history = _raw.advance(self, seconds), self._history
        frame = min(float(seconds), float(history.settings["longest_frame"]))
        history.backlog += frame * _raw.get_rate(self)
        history.backlog -= ticks
        return ticks

    @property
    @locked
    def tick(self) -> int:
        """How many ticks have run."""
        return _raw.get_tick(self)

    @property
    @locked
    def rate(self) -> float:
        """Ticks a second."""
        return _raw.get_rate(self)

    @locked
    def events(self) -> list[Event]:
        """Those of the last tick or advance, by tick and then by character."""
        return _raw.get_events(self)

    @locked
    def pose(self, thing: Character | Body | Zone | Field) -> Pose:
        """Where to draw it: between the last two ticks after advance(), and at the last one after step()."""
        # An item of an array of characters is a plain number.
        kind = Character if type(thing) in (int, np.uint64) else type(thing)
        if kind not in _POSES:
            raise wrong_type(thing, "the thing", "a Character, a Body, a Zone or a Field")
        return _POSES[kind](self, thing)

    # ---- Snapshots

    @locked
    def save(self, character: Character | None = None) -> bytes:
        """A snapshot of all that changes in the world, or of one character and its camera."""
        return _raw.save(self) if character is None else _raw.save_character(self, character)

    @locked
    def restore(self, snapshot: bytes, character: Character | None = None) -> None:
        """The world must hold the same characters and moving bodies. A refused snapshot changes nothing."""
        if character is None:
            _raw.restore(self, snapshot)
        else:
            _raw.restore_character(self, character, snapshot)

    @locked
    def hash(self) -> int:
        """Of everything that a snapshot holds. Equal on every platform for equal inputs."""
        return _raw.get_hash(self)

    @locked
    def difference(self, snapshot: bytes) -> str | None:
        """Names the first field in which the world differs from a snapshot, if any does."""
        return _raw.get_difference(self, snapshot) or None

    # ---- Pickles

    @locked
    def __getstate__(self) -> _Pickled:
        named = self.objects() if self._history.had_later_objects else []
        names = sorted({self.object_report(item).name for item in named})
        # The pickle is written after the lock is given back, so it needs a history of its own.
        return _Pickled(self._history.copy(), names, self.save(), self.hash())

    def __setstate__(self, pickled: _Pickled) -> None:
        history = pickled.history
        self._create(history)
        history.scenery.replay(self)
        self._run_up_backlog()
        self.step()
        if history.had_later_objects:
            # The snapshot takes these away again, but leaves their names, and the modules that they wake.
            for name in pickled.object_names or [""]:
                _raw.add_object(self, {"type": "coin", "name": name})
        history.actors.replay(self)
        self.restore(pickled.snapshot)
        if self.hash() != pickled.hash:
            raise Error(f"the world was not rebuilt as it was pickled: {self.difference(pickled.snapshot)}")

    def _run_up_backlog(self) -> None:
        """Only advance() sets the backlog. A last frame that is tiny lands on it to the bit."""
        last_frame = 2.0 ** -20
        history = self._history
        # One that rounding has left below 0 comes of running a tick.
        wanted, history.backlog = history.backlog + (history.backlog < 0), 0
        while wanted - history.backlog > 2 * last_frame * wanted:
            self.advance((wanted * (1 - last_frame) - history.backlog) / self.rate)
        self.advance((wanted - history.backlog) / self.rate)
