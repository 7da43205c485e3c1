"""The calls that build a world again, so that a snapshot fits it. This is what a pickle holds.

A snapshot names things by their handles, and a handle depends on all that was added and removed before it:
the last place to be freed is the next to be filled, with a new generation. So a thing that has gone is
replaced here by a stand-in, and all that came and went in one place become one entry with a count.
"""

import copy
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from . import _raw
from ._codecs import Handle, Owned, Unchanging
from .moveset import Moveset
from .types import Body, Camera, CameraVolume, Character, Field, Zone

REMOVERS: dict[type[Handle], Callable[[Owned, Any], None]] = {
    Body: _raw.remove_body, Zone: _raw.remove_zone, Field: _raw.remove_field,
    CameraVolume: _raw.remove_camera_volume, Character: _raw.remove_character, Camera: _raw.remove_camera}

Value = TypeVar("Value")
_ATOMS = frozenset({bool, int, float, str, type(None)})


def kept(value: Any) -> Any:
    """A copy of a caller's settings, which it may go on to change. deepcopy() takes long over plain ones."""
    if type(value) is dict:
        return {name: kept(part) for name, part in value.items()}
    if type(value) is tuple and _ATOMS.issuperset(map(type, value)):
        return value
    return value if type(value) in _ATOMS or isinstance(value, Unchanging) else copy.deepcopy(value)


def copy_of_parts(whole: Value) -> Value:
    """A copy with containers of its own, which hold the same things."""
    twin = copy.copy(whole)
    vars(twin).update((name, part.copy()) for name, part in vars(whole).items() if hasattr(part, "copy"))
    return twin


class Call(NamedTuple):
    """Nothing changes its arguments, so copies of a journal share them."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    before_ticks: bool | None = None
    """Whether the clock stood at 0, where that counts: objects added then are the level's."""


class StandIn(NamedTuple):
    """Holds the place of a thing that has gone."""

    kind: type[Handle]


class Release(NamedTuple):
    """Frees a stand-in's place, and then fills and frees it this many times more."""

    stand_in: Handle
    reuses: int


def _key(verb: str, handle: Handle) -> Hashable:
    return verb, type(handle), int(handle)


class Journal:
    def __init__(self) -> None:
        self.entries: dict[Hashable, Call | StandIn | Release] = {}
        self.pinned: set[Body] = set()
        """Bodies that other entries name, and that so cannot give way to stand-ins."""
        # A world wakes the modules for water, conveyors and the like for good, once it has held any.
        self.zone_kinds: dict[object, None] = {}
        self.body_effects: dict[str, object] = {}
        self._free: dict[type[Handle], list[Hashable]] = defaultdict(list)
        self._released_for: dict[Hashable, Hashable] = {}
        self._serial = 0

    def copy(self) -> "Journal":
        twin = copy_of_parts(self)
        twin._free.update((kind, list(keys)) for kind, keys in self._free.items())
        return twin

    def append(self, call: Call) -> None:
        self._serial += 1
        self.entries[self._serial] = call

    def append_opaque(self, call: Call, kinds: Iterable[type[Handle]]) -> None:
        """For a call that fills or frees places of these kinds unseen."""
        self.append(call)
        for kind in kinds:
            self._free[kind].clear()

    def supersede(self, key: Hashable, call: Call) -> None:
        self.entries.pop(key, None)
        self.entries[key] = call

    def add(self, handle: Handle, call: Call) -> None:
        key, free = _key("add", handle), self._free[type(handle)]
        if free:
            # Nothing has reached this place since it was freed, so it may as well be freed only now.
            release = self._released_for[key] = free.pop()
            self.entries[release] = self.entries.pop(release)
        self.entries[key] = call

    def addition(self, handle: Handle) -> Call:
        call = self.entries[_key("add", handle)]
        assert isinstance(call, Call)
        return call

    def amend(self, handle: Handle, *arguments: object) -> None:
        """As if it had been added with these."""
        self.entries[_key("add", handle)] = self.addition(handle)._replace(arguments=arguments)

    def move(self, handle: Handle, call: Call) -> None:
        self.supersede(_key("move", handle), call)

    def remove(self, handle: Handle) -> None:
        key, kind = _key("add", handle), type(handle)
        if key not in self.entries or (kind is Body and handle in self.pinned):
            # A level's body takes the zones and fields that it carries with it.
            freed = (Body, Zone, Field) if kind is Body else (kind,)
            self.append_opaque(Call(REMOVERS[kind], (handle,)), freed)
            return
        self.entries.pop(_key("move", handle), None)
        release_key = self._released_for.pop(key, None)
        if release_key is None:
            release_key, release = _key("release", handle), Release(handle, 0)
            self.entries[key] = StandIn(kind)
        else:
            earlier = self.entries.pop(release_key)
            assert isinstance(earlier, Release)
            release = Release(earlier.stand_in, earlier.reuses + 1)
            del self.entries[key]
        self.entries[release_key] = release
        self._free[kind].append(release_key)

    def note_features(self, settings: Mapping[str, Any]) -> None:
        """Of a body's settings."""
        if any(settings.get("conveyor", ())):
            self.body_effects["conveyor"] = (1, 1, 1)
        if settings.get("bounce"):
            self.body_effects["bounce"] = 1

    def replay(self, world: Owned) -> None:
        player = _Player(world, self)
        for entry in self.entries.values():
            player.play(entry)


class _Player:
    # Large enough to pass as a size or as a path in any conventions.
    SPAN = (1000, 1000, 1000)

    def __init__(self, world: Owned, journal: Journal) -> None:
        self.world = world
        self.start = _raw.save(world)
        plain, zone_kinds = Moveset("plain"), itertools.cycle(journal.zone_kinds)
        self.stand_ins: dict[type[Handle], Callable[[], Handle]] = {
            Body: lambda: _raw.add_body(world, journal.body_effects),
            Zone: lambda: _raw.add_zone(world, {"kind": next(zone_kinds), "points": [(0, 0, 0), self.SPAN]}),
            Field: lambda: _raw.add_field(world, {}),
            CameraVolume: lambda: _raw.add_camera_volume(world, {"size": self.SPAN}),
            Character: lambda: _raw.add_character(world, {"moveset": plain}),
            Camera: lambda: _raw.add_subject_camera(world, {}, None)}

    def play(self, entry: Call | StandIn | Release) -> None:
        if isinstance(entry, StandIn):
            self.stand_ins[entry.kind]()
        elif isinstance(entry, Release):
            kind = type(entry.stand_in)
            REMOVERS[kind](self.world, entry.stand_in)
            for _ in range(entry.reuses):
                REMOVERS[kind](self.world, self.stand_ins[kind]())
        else:
            if entry.before_ticks is not None:
                self.set_clock(entry.before_ticks)
            entry.function(self.world, *entry.arguments)

    def set_clock(self, before_ticks: bool) -> None:
        if before_ticks and _raw.get_tick(self.world) > 0:
            _raw.restore(self.world, self.start)
        elif not before_ticks:
            _raw.step(self.world)
