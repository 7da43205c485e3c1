"""What features.py times. Each function builds a scene of a size, and gives the operation."""

import itertools
import math
import pickle
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

import gambol.envs
from gambol import Character, Mesh, Moveset, World

Operation = Callable[[], object]
Place = tuple[float, float, float]
Thing = TypeVar("Thing")

USUAL_TRIANGLES = 20_000
PRESETS = ("plain", "modern", "odyssey", "galaxy", "sm64", "sonic3", "momentum", "arena")
SLAB = Mesh.box((2, 0.5, 2))


def places(count: int, height: float) -> list[Place]:
    """In rows of 32, 3 m apart."""
    return [(3 * (number % 32) - 48, height, 3 * (number // 32 % 32) - 48) for number in range(count)]


def sticks() -> Iterator[tuple[int, tuple[float, float]]]:
    """For each tick, a stick that goes round, and so keeps a character near its start."""
    return ((tick, (math.sin(tick / 20), math.cos(tick / 20))) for tick in itertools.count(1))


def hills(triangles: int) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """Ripples of up to 0.3 m, on a square 200 m wide."""
    side = round(math.sqrt(triangles / 2))
    x, z = np.meshgrid(*[np.linspace(-100, 100, side + 1)] * 2)
    points = np.stack([x, 0.3 * np.sin(x / 2) * np.sin(z / 2), z], axis=-1)
    cells = np.arange(side * side)[:, None]
    corners = cells + cells // side + (0, side + 1, 1, side + 1, side + 2, 1)
    return points.reshape(-1, 3).astype(np.float32), corners.reshape(-1, 3).astype(np.uint32)


def on_hills(count: int, moveset: Moveset | None = None) -> tuple[World, list[Character]]:
    world, moveset = World(), moveset or Moveset("modern")
    world.add_body(Mesh.from_triangles(*hills(USUAL_TRIANGLES)))
    return world, [world.add_character(moveset, position=place) for place in places(count, 0.5)]


def add_characters(size: int) -> Operation:
    moveset, starts = Moveset("modern"), np.array(places(size, 0.5))
    return lambda: World().add_characters(moveset, starts)


def add_bodies(size: int) -> Operation:
    def operation() -> None:
        world = World()
        for place in places(size, 0):
            world.add_body(SLAB, position=place)

    return operation


def load_a_mesh(size: int) -> Operation:
    positions, indices = hills(size)
    return lambda: World().add_body(Mesh.from_triangles(positions, indices))


def frame(preset: str, size: int) -> Operation:
    """All that a game with one character asks on each frame."""
    world, [hero] = on_hills(size, Moveset(preset))
    camera, seconds, steering = world.add_camera(hero), 1 / world.rate, sticks()

    def operation() -> object:
        tick, stick = next(steering)
        world.set_input(hero, move=stick, jump=tick % 90 < 10)
        world.advance(seconds)
        return world.pose(hero), world.view(camera), world.animation(hero), world.events()

    return operation


def step_a_crowd(size: int) -> Operation:
    world, characters = on_hills(size)
    crowd, moves, steering = np.array(characters, np.uint64), np.empty((size, 2)), sticks()

    def operation() -> object:
        moves[:] = next(steering)[1]
        world.set_sticks(crowd, moves)
        world.step()
        return world.positions(crowd)

    return operation


def moving(preset: str, add: Callable[[World, Place], Thing],
           move: Callable[[World, Thing, Place], None]) -> Callable[[int], Operation]:
    """Bobs each of some things above one character, and steps."""

    def prepare(size: int) -> Operation:
        world, steering = on_hills(1, Moveset(preset))[0], sticks()
        things = [(add(world, place), place) for place in places(size, 8)]

        def operation() -> None:
            rise = next(steering)[1][0]
            for thing, (x, y, z) in things:
                move(world, thing, (x, y + rise, z))
            world.step()

        return operation

    return prepare


def read_events(size: int) -> Operation:
    """Each character takes a coin."""
    world, _ = on_hills(size, Moveset("plain").changed(add="interactions"))
    for place in places(size, 0.5):
        world.add_object(type="coin", position=place)
    world.step()
    assert len(world.events()) == size
    return world.events


def view_cameras(size: int) -> Operation:
    world, crowd = on_hills(size)
    cameras = [world.add_camera(character) for character in crowd]

    def operation() -> object:
        world.step()
        return [world.view(camera) for camera in cameras]

    return operation


def cast_a_ray(size: int) -> Operation:
    return partial(on_hills(0)[0].cast, *places(size, 5), *places(size, -5))


def cast_rays(size: int) -> Operation:
    starts, ends = (np.array(places(size, height), float) for height in (5, -5))
    return partial(on_hills(0)[0].cast_rays, starts, ends)


def save_and_restore(size: int) -> Operation:
    world, _ = on_hills(size)
    return lambda: world.restore(world.save())


def pickle_and_unpickle(size: int) -> Operation:
    """A world with a body for each character."""
    world = World()
    world.add_characters(Moveset("modern"), places(size, 0.5))
    for place in places(size, 0):
        world.add_body(SLAB, position=place)
    return lambda: pickle.loads(pickle.dumps(world))


def stepping(environment: Any) -> Operation:
    environment.reset(seed=1)
    environment.action_space.seed(1)
    actions = itertools.cycle([environment.action_space.sample() for _ in range(16)])
    return lambda: environment.step(next(actions))


class Feature(NamedTuple):
    prepare: Callable[[int], Operation]
    size: int = 1
    of: str = ""


FEATURES = {
    "make_a_world": Feature(lambda _: World),
    "tune_a_preset": Feature(lambda _: lambda: Moveset("modern").changed({"run.speed": 5})),
    "add_characters": Feature(add_characters, 100, "characters"),
    "add_bodies": Feature(add_bodies, 100, "bodies"),
    "load_a_mesh": Feature(load_a_mesh, USUAL_TRIANGLES, "triangles"),
    "load_a_level": Feature(lambda _: lambda: World().add_level("coins")),
    **{f"frame_of_{preset}": Feature(partial(frame, preset)) for preset in PRESETS},
    "step_a_crowd": Feature(step_a_crowd, 100, "characters"),
    "move_platforms": Feature(moving("modern", lambda world, place: world.add_body(SLAB, position=place),
                                     World.move_body), 100, "platforms"),
    "move_fields": Feature(moving("galaxy", lambda world, _: world.add_field(shape="point", range=1),
                                  World.move_field), 100, "fields"),
    "move_objects": Feature(moving("sm64", lambda world, place: world.add_object(type="coin", position=place),
                                   World.move_object), 100, "objects"),
    "read_events": Feature(read_events, 100, "events"),
    "view_cameras": Feature(view_cameras, 10, "cameras"),
    "cast_a_ray": Feature(cast_a_ray),
    "cast_rays": Feature(cast_rays, 100, "rays"),
    "save_and_restore": Feature(save_and_restore, 100, "characters"),
    "pickle_and_unpickle": Feature(pickle_and_unpickle, 100, "characters"),
    "step_an_environment": Feature(lambda _: stepping(gambol.envs.ReachGoalEnv())),
    "step_environments": Feature(lambda size: stepping(gymnasium.make_vec("gambol/ReachGoal-v0", size)),
                                 100, "environments"),
}
