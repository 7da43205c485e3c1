"""A world's levels, bodies, zones, fields and objects."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, Unpack

import numpy as np

from . import _raw
from ._base import UNTURNED, WorldBase, locked
from ._codecs import Handle, Owned
from ._journal import Call, kept
from .level import Level, PlacedLevel
from .mesh import Mesh
from .moveset import Moveset
from .types import (Body, BodySettings, CameraVolume, CameraVolumeSettings, Cast, Field, FieldSettings,
                    GravityQuery, Hit, LevelNode, Object, ObjectReport, ObjectSettings, Pull, Vec3, Vector,
                    Zone, ZoneSettings)

Added = TypeVar("Added", bound=Handle)
_LEVEL_LISTS = {"bodies": Body, "fields": Field, "zones": Zone, "camera_volumes": CameraVolume,
                "objects": Object}


def _pose(position: Vector, rotation: Vector) -> dict[str, Vector]:
    return {"position": position, "rotation": rotation}


class Scenery(WorldBase):
    def _add(self, function: Callable[[Owned, Any], Added], settings: Any) -> Added:
        handle = function(self, settings)
        self._history.scenery.add(handle, Call(function, (kept(settings),)))
        if isinstance(handle, (Zone, Field)) and settings.get("carrier"):
            self._history.carried.setdefault(settings["carrier"], []).append(handle)
        return handle

    def _forget(self, handle: Zone | Field) -> None:
        self._history.scenery.remove(handle)
        for load in self._history.carried.values():
            load[:] = [other for other in load if (type(other), other) != (type(handle), handle)]

    # ---- Levels

    @locked
    def add_level(self, level: Level | str | os.PathLike[str]) -> PlacedLevel:
        """Adds all of a level, which may be given by name or by path."""
        level = level if isinstance(level, Level) else Level(level)
        info, before_ticks = _raw.level_get_info(self, level), _raw.get_tick(self) == 0
        arrays = {name: np.zeros(getattr(info, name), np.uint64) for name in _LEVEL_LISTS}
        _raw.add_level(self, level, arrays)
        self._history.scenery.append_opaque(Call(_raw.add_level, (level, None), before_ticks),
                                            _LEVEL_LISTS.values())
        lists: dict[str, Any] = {name: list(map(kind, arrays[name])) for name, kind in _LEVEL_LISTS.items()}
        carriers = (self.object_report(item).carrier for item in lists["objects"] if before_ticks)
        self._history.object_carriers.update(filter(None, carriers))
        return PlacedLevel(level, info.bounds, **lists)

    @locked
    def find_spawn(self, placed: PlacedLevel, moveset: Moveset) -> tuple[Vec3, float]:
        """The position and facing of the level's spawn, or else of a place where this moveset can stand."""
        return _raw.level_find_spawn(self, placed.level, moveset)

    @locked
    def find_node(self, placed: PlacedLevel, name: str) -> LevelNode:
        """A node of a glTF, or a thing that a level file names: its pose, and its places in the lists."""
        return _raw.level_find_node(self, placed.level, name)

    @locked
    def shift_origin(self, offset: Vector) -> None:
        """Subtracts `offset` from every position."""
        _raw.shift_origin(self, offset)
        self._history.scenery.append(Call(_raw.shift_origin, (tuple(map(float, offset)),)))

    # ---- Bodies

    @locked
    def add_body(self, mesh: Mesh | None, **settings: Unpack[BodySettings]) -> Body:
        """Places a mesh. A body with none only carries other things."""
        body = self._add(_raw.add_body, {"mesh": mesh, **settings})
        self._history.scenery.note_features(settings)
        return body

    @locked
    def remove_body(self, body: Body) -> None:
        """Its zones and fields go with it, and its objects stay where they are drawn."""
        pose, history = _raw.get_body_pose(self, body), self._history
        load = history.carried.pop(body, [])
        # In the library's own order, which decides the handles that come next.
        for zone in (item for item in load if isinstance(item, Zone)):
            self.remove_zone(zone)
        for field in (item for item in reversed(load) if isinstance(item, Field)):
            self.remove_field(field)
        if body in history.object_carriers:
            # No snapshot says where these objects were dropped, so a copy must drop them by the same calls.
            for function in (_raw.move_body, _raw.teleport_body):
                function(self, body, pose)
                history.scenery.append(Call(function, (body, pose)))
        _raw.remove_body(self, body)
        history.scenery.remove(Body(body))

    @locked
    def move_body(self, body: Body, position: Vector, rotation: Vector = UNTURNED) -> None:
        """Moves it there by the end of the next step or advance, carrying and pushing characters."""
        _raw.move_body(self, body, _pose(position, rotation))

    @locked
    def teleport_body(self, body: Body, position: Vector, rotation: Vector = UNTURNED) -> None:
        """Puts it there at once. It carries and sweeps nothing."""
        _raw.teleport_body(self, body, _pose(position, rotation))

    @locked
    def set_body_layers(self, body: Body, layers: int) -> None:
        _raw.set_body_layers(self, body, layers)

    @locked
    def cast(self, start: Vector, end: Vector, /, **settings: Unpack[Cast]) -> Hit | None:
        """The first face that a ray meets, or a sphere if it has a `radius`. Characters are not hit."""
        hit = _raw.find_hit(self, {"from_": start, "to": end, **settings})
        return hit if hit.found else None

    # ---- Zones

    @locked
    def add_zone(self, **settings: Unpack[ZoneSettings]) -> Zone:
        """Water, a ladder, a launch pad or a path."""
        zone = self._add(_raw.add_zone, settings)
        self._history.scenery.zone_kinds[settings.get("kind", "water")] = None
        self._history.scenery.pinned.update(filter(None, [settings.get("target_body")]))
        return zone

    @locked
    def remove_zone(self, zone: Zone) -> None:
        _raw.remove_zone(self, zone)
        self._forget(Zone(zone))

    @locked
    def move_zone(self, zone: Zone, position: Vector, rotation: Vector = UNTURNED) -> None:
        """Puts it there at once: in its carrier's space, if it has one. No snapshot undoes this."""
        pose = _pose(position, rotation)
        _raw.move_zone(self, zone, pose)
        self._history.scenery.move(Zone(zone), Call(_raw.move_zone, (zone, kept(pose))))

    # ---- Gravity

    @locked
    def add_field(self, **settings: Unpack[FieldSettings]) -> Field:
        """A source of gravity."""
        return self._add(_raw.add_field, settings)

    @locked
    def remove_field(self, field: Field) -> None:
        _raw.remove_field(self, field)
        self._forget(Field(field))

    @locked
    def move_field(self, field: Field, position: Vector, rotation: Vector = UNTURNED,
                   scale: float = 1) -> None:
        _raw.move_field(self, field, _pose(position, rotation), scale)

    @locked
    def enable_field(self, field: Field, active: bool) -> None:
        _raw.enable_field(self, field, active)

    @locked
    def set_ordinary_gravity(self, on: bool) -> None:
        """Ordinary gravity pulls wherever no field does."""
        _raw.set_ordinary_gravity(self, on)
        self._history.scenery.supersede("gravity", Call(_raw.set_ordinary_gravity, (on,)))

    @locked
    def gravity_at(self, point: Vector, **query: Unpack[GravityQuery]) -> Pull:
        return _raw.gravity_at(self, point, query)

    # ---- Objects

    @locked
    def add_object(self, **settings: Unpack[ObjectSettings]) -> Object:
        """A coin, an enemy, a trigger or the like. `object_types()` lists what its `type` can be."""
        item, history = _raw.add_object(self, settings), self._history
        if _raw.get_tick(self) > 0:
            history.had_later_objects = True  # Snapshots hold these whole.
            return item
        history.scenery.append(Call(_raw.add_object, (kept(settings),), before_ticks=True))
        history.scenery.pinned.update(filter(None, [settings.get("carrier"), settings.get("body")]))
        history.object_carriers.update(filter(None, [settings.get("carrier")]))
        return item

    @locked
    def remove_object(self, item: Object) -> None:
        _raw.remove_object(self, item)

    @locked
    def move_object(self, item: Object, position: Vector, rotation: Vector = UNTURNED,
                    velocity: Vector | None = None) -> None:
        """Puts it there at once: in its carrier's space, if it has one. Only a bully's velocity is read."""
        _raw.move_object(self, item, _pose(position, rotation), velocity)

    @locked
    def clear_mark(self, item: Object) -> None:
        """Lets it be met again, after it was taken, attacked or entered, or has hit."""
        _raw.clear_mark(self, item)

    @locked
    def object_report(self, item: Object) -> ObjectReport:
        return _raw.get_object_report(self, item)

    @locked
    def objects(self) -> list[Object]:
        """All that are there now."""
        return _raw.list_objects(self)

    # ---- Camera volumes

    @locked
    def add_camera_volume(self, **settings: Unpack[CameraVolumeSettings]) -> CameraVolume:
        """A box that changes the properties of any camera whose subject is in it."""
        return self._add(_raw.add_camera_volume, settings)

    @locked
    def remove_camera_volume(self, volume: CameraVolume) -> None:
        _raw.remove_camera_volume(self, volume)
        self._history.scenery.remove(CameraVolume(volume))


def object_types() -> list[str]:
    """The names of the built-in types of object."""
    return _raw.list_object_types()
