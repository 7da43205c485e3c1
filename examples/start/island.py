"""Makes island.glb, the level of docs/start.md, as it would be made in Blender's own window:

    blender --background --python-exit-code 1 --python island.py
"""

from pathlib import Path

import bpy

Vector = tuple[float, float, float]


def add_cube(name: str, location: Vector, size: Vector) -> None:
    bpy.ops.mesh.primitive_cube_add(size=1, location=location, scale=size)
    bpy.context.object.name = name


def add_empty(name: str, location: Vector, key: str, value: object) -> None:
    bpy.ops.object.empty_add(location=location)
    bpy.context.object.name = name
    bpy.context.object[key] = value


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = 24

add_cube("Shore", (0, -8, -1), (12, 24, 2))
add_cube("Island", (0, -40, -1), (12, 12, 2))
add_cube("Tower", (0, -43, 4), (6, 6, 8))
add_cube("Lift", (0, -38.5, 0), (3, 3, 0.2))
for frame, height in (0, 0), (72, 7.9), (144, 0):
    bpy.context.object.location.z = height
    bpy.context.object.keyframe_insert("location", frame=frame)

add_empty("Start", (0, 0, 0), "gambol_spawn", True)
add_empty("Prize", (0, -43, 8), "gambol_object", "coin")

bpy.context.scene.frame_set(0)
bpy.ops.export_scene.gltf(filepath=str(Path(__file__).resolve().with_suffix(".glb")), export_extras=True)
