"""Where the environments' episodes take place."""

import numpy as np

from ._arrays import Array
from ._batches import make_casts
from .mesh import Mesh
from .types import Vec3, Vector
from .world import World

SPACING = 1.5
"""Between places, in metres: more than a goal's radius, so that no episode starts at its goal."""
HEADROOM, DEEPEST = 1.5, 3.0
"""Floors are sought from this far above the centre to this far below it."""
LEVEL_ENOUGH = 0.75
"""The least y of a floor's normal: 41 degrees, which every preset stands on."""
BODY_RADIUS, BODY_HEIGHTS = 0.5, (0.7, 1.4)
"""A ball must be free to go between these heights above a place."""


def add_yard(world: World, reach: float) -> Vec3:
    """A walled square, crossed by a hurdle to jump, with four pillars to go round. Gives its centre."""
    edge = reach + 2
    side = 2 * edge + 1
    # The others start a little above the floor, so that a ray from inside one meets its underside.
    boxes: list[tuple[Vector, Vector]] = [((side, 1, side), (0, -0.5, 0)), ((side, 0.7, 0.5), (0, 0.36, 0))]
    for sign in (-1, 1):
        boxes += [((side, 6, 1), (0, 3.01, sign * edge)), ((1, 6, side), (sign * edge, 3.01, 0))]
        boxes += [((1.5, 6, 1.5), (x, 3.01, sign * reach / 2)) for x in (-reach / 2, reach / 2)]
    for size, position in boxes:
        world.add_body(Mesh.box(size), position=position)
    return Vec3(0, 0, 0)


def standing_places(world: World, centre: Vec3, reach: float) -> Array:
    """The points of a grid round the centre at which a character has a floor and room, as (n, 3)."""
    half = reach // SPACING
    line = np.arange(-half, half + 1) * SPACING
    grid = np.stack(np.meshgrid(line, [0], line), axis=-1).reshape(-1, 3) + centre
    up = np.array([0, 1, 0])

    rays = make_casts(len(grid))
    rays["from_"], rays["to"] = grid + HEADROOM * up, grid - DEEPEST * up
    hits = world.cast_all(rays)
    floors: Array = hits["point"][hits["found"] & ~hits["back"] & (hits["normal"][:, 1] > LEVEL_ENOUGH)]

    balls = make_casts(len(floors), radius=BODY_RADIUS)
    balls["from_"], balls["to"] = (floors + height * up for height in BODY_HEIGHTS)
    places: Array = floors[~world.cast_all(balls)["found"]]
    if len(places) < 2:
        raise ValueError(f"the level has no room for a start and a goal within {reach} m of {centre}")
    return places
