"""Mistakes are Python's own errors, name their cause, and change nothing."""

import numpy as np
import pytest

import gambol
from gambol import Error, Mesh, Moveset, StaleHandleError, World

MISTAKES = [
    (lambda world, hero: world.teleport(hero, (1, 2)), ValueError, r"position has shape \(2,\)"),
    (lambda world, hero: world.teleport(hero, "abc"), TypeError, "position holds"),
    (lambda world, hero: world.teleport(hero, (0, np.inf, 0)), Error, "position"),
    (lambda world, hero: world.teleport(hero, (0, 0, 0), "90"), TypeError, "facing has type str"),
    (lambda world, hero: world.motion(None), StaleHandleError, "character"),
    (lambda world, hero: world.motion(-1), ValueError, "character is -1"),
    (lambda world, hero: world.remove_body(hero), TypeError, "type Character; expected a Body"),
    (lambda world, hero: world.remove_body(int(hero)), StaleHandleError, "body"),
    (lambda world, hero: world.pose("hero"), TypeError, "expected a Character"),
    (lambda world, hero: world.set_input(hero, mvoe=(0, 1)), TypeError, "no 'mvoe'; expected any of move"),
    (lambda world, hero: world.set_input(hero, buttons=1 << 40), ValueError, "buttons"),
    (lambda world, hero: world.force_state(hero, "a\0b"), ValueError, "null character"),
    (lambda world, hero: world.add_character("plain"), TypeError, "type str; expected a Moveset"),
    (lambda world, hero: world.add_characters(Moveset("plain"), [(0, 0, 0), (0, 1e99, 0)]), Error, "item 1"),
    (lambda world, hero: world.add_body(Moveset("plain")), TypeError, "expected a Mesh"),
    (lambda world, hero: world.add_body(None, platform=3), TypeError, "platform has type int"),
    (lambda world, hero: world.add_body(Mesh.from_triangles(np.eye(3), [(0, 1, 3)])), Error, "3"),
    (lambda world, hero: world.add_zone(kind="lava"), ValueError, "expected one of water, ladder"),
    (lambda world, hero: world.add_object(type="coyn"), Error, "coin"),
    (lambda world, hero: world.add_level("missing.obj"), Error, "missing.obj"),
    (lambda world, hero: world.restore(world.save()[:-1]), Error, "snapshot"),
    (lambda world, hero: world.restore("snapshot"), TypeError, "expected bytes"),
    (lambda world, hero: world.step(-1), ValueError, "ticks"),
    (lambda world, hero: world.advance(float("nan")), Error, "frame"),
    (lambda world, hero: Mesh.from_triangles(np.zeros(9), [(0, 1, 2)]), ValueError, r"expected \(n, 3\)"),
    (lambda world, hero: Mesh.from_triangles(np.eye(3), [(0, 1, 2.5)]), TypeError, "indices holds float64"),
    (lambda world, hero: Moveset("moderm"), Error, "modern"),
    (lambda world, hero: Moveset("plain")["drive.sped"], Error, "speed"),
    (lambda world, hero: Moveset("plain").changed({"drive.speed": -1}), Error, "drive.speed"),
    (lambda world, hero: Moveset("plain").changed(remove="drive"), Error, "ground"),
    (lambda world, hero: World(conventions="unrael"), Error, "unreal"),
]


@pytest.mark.parametrize("mistake, error, words", MISTAKES)
def test_a_mistake_is_named_and_changes_nothing(world, plain, mistake, error, words):
    hero = world.add_character(plain)
    before = world.hash()
    with pytest.raises(error, match=words):
        mistake(world, hero)
    assert world.hash() == before


def test_a_handle_stays_stale_when_its_place_is_filled(world, plain):
    for add, remove in [(lambda: world.add_character(plain), world.remove_character),
                        (lambda: world.add_body(None), world.remove_body),
                        (world.add_zone, world.remove_zone), (world.add_field, world.remove_field),
                        (world.add_subject_camera, world.remove_camera),
                        (lambda: world.add_object(type="coin"), world.remove_object)]:
        old = add()
        remove(old)
        assert add() != old
        with pytest.raises(StaleHandleError):
            remove(old)


def test_a_closed_world_refuses_calls(plain):
    with World() as world:
        crowd = world.add_characters(plain, [(0, 0, 0)])
    world.close()
    for call in world.step, lambda: world.motions(crowd), lambda: world.tick:
        with pytest.raises(gambol.Error, match="closed"):
            call()
