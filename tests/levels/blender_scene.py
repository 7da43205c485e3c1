"""Builds the level that the tests play, and exports it as a user would. To remake it:

    blender --background --python-exit-code 1 --python tests/levels/blender_scene.py

Blender's (x, y, z) is gambol's (x, z, -y).
"""

from math import radians
from pathlib import Path
from typing import Any

import bpy

Vector = tuple[float, float, float]
FRAMES_A_SECOND = 24


def named(name: str, properties: dict[str, object]) -> Any:
    """Names the object that was just added, and gives it custom properties."""
    added = bpy.context.object
    added.name = name
    for key, value in properties.items():
        added[key] = value
    return added


def box(name: str, place: Vector, size: Vector, **properties: object) -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=place)
    bpy.context.object.scale = size
    bpy.ops.object.transform_apply(location=False, rotation=False)
    return named(name, properties)


def empty(name: str, place: Vector, scale: Vector = (1, 1, 1), **properties: object) -> Any:
    bpy.ops.object.empty_add(type="CUBE", location=place)
    bpy.context.object.scale = scale
    return named(name, properties)


def animate(moving: Any, path: str, values: dict[float, Vector]) -> None:
    """Takes a value for each time in seconds, and goes between them at constant speed."""
    for seconds, value in values.items():
        setattr(moving, path, value)
        moving.keyframe_insert(path, frame=seconds * FRAMES_A_SECOND)
    for curve in moving.animation_data.action.fcurves:
        for point in curve.keyframe_points:
            point.interpolation = "LINEAR"


def add_platforms() -> None:
    lift = box("Lift", (-10, 0, 0.75), (4, 4, 0.5), gambol_surface="not_slippery")
    animate(lift, "location", {0: (-10, 0, 0.75), 2: (-10, 0, 6.75), 4: (-10, 0, 0.75)})
    hub = empty("Hub", (0, -8, 0))
    hub.parent = lift
    animate(hub, "rotation_euler", {0: (0, 0, 0), 8: (0, 0, radians(360))})
    box("Seat", (3, 0, 0), (2, 2, 0.5)).parent = hub
    empty("Landing", (0, 0, 0.25)).parent = lift


def add_scenery() -> None:
    box("Floor", (0, 0, -0.5), (40, 40, 1), gambol_tag=7)
    box("Chest", (5, 5, 0.5), (1, 1, 1), loot="boots", coins=12)
    box("Bush", (0, -5, 1), (2, 2, 2), gambol_collision=False)
    box("Fence", (0, -8, 1), (6, 0.2, 2), gambol_visible=False)
    box("Belt", (15, 15, 0.1), (4, 4, 0.2), gambol_conveyor=[2.0, 0.0, 0.0])
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=2, radius=3, location=(0, 10, 20))
    named("Moon", {"gambol_field": "point", "gambol_range": 5.0})


def add_markers() -> None:
    empty("Start", (1, 2, 0), gambol_spawn=True).rotation_euler = (0, 0, radians(90))
    box("Pool", (12, 0, 3), (6, 8, 6), gambol_water=True)
    empty("Rungs", (5, 15, 3), (0.5, 0.25, 3), gambol_ladder=True)
    empty("Cannon", (-5, 15, 0.5), gambol_launch_pad=True, gambol_target="Landing")
    empty("Corridor", (0, -15, 2), (8, 2, 2), gambol_camera_volume=True, gambol_rig="side_on")


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = FRAMES_A_SECOND
bpy.context.scene["gambol_preset"] = "odyssey"
add_scenery()
add_platforms()
add_markers()
bpy.context.scene.frame_set(0)
bpy.ops.export_scene.gltf(
    filepath=str(Path(__file__).resolve().with_suffix(".glb")),
    export_extras=True,
    export_frame_range=False,
    export_normals=False,
    export_texcoords=False,
)
