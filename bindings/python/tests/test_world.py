"""Each part of the API, against figures that follow from the plain preset and the geometry."""

import numpy as np
import pytest
from pytest import approx

import gambol
from gambol import Mesh, Moveset, World

# The feet, as measured with another engine.
SPAWNS = {"nav_test.obj": (17.5, -2.367, 1.0), "dungeon.obj": (8.0, 9.998, -20.5),
          "undulating.obj": (5056.5, 3.898, 5050.0), "zdm2.glb": (9.0, -3.616, -0.5)}


def names_of_events(world, ticks):
    return [event.name for _ in range(ticks) for event in world.step() or world.events()]


def test_a_character_runs_at_its_speed(world, plain):
    hero = world.add_character(plain, position=(1, 0, 2))
    world.set_input(hero, move=(1, 0))
    world.step(60)
    report = world.report(hero)
    assert report.position == approx((7, 0, 2))
    assert (report.velocity.x, report.facing, report.ground.normal) == (approx(6), approx(90), (0, 1, 0))
    assert report.grounded and report.animation == "run" and gambol.Traits.AIRBORNE not in report.traits
    assert world.pose(hero).position == approx(world.motion(hero).position)
    assert (world.tick, world.rate, world.animation(hero).ground_speed) == (60, 60, approx(6))


def test_a_jump_gives_events_and_its_height(world, plain):
    hero = world.add_character(plain)
    world.set_input(hero, jump=True)
    world.step()
    [event] = world.events()
    assert (event.name, event.character, event.tick, event.value) == ("jumped", hero, 1, 8)
    assert event.object is None
    world.step(23)
    assert world.motion(hero).position.y == approx(8 ** 2 / (2 * 20), abs=0.07)
    assert names_of_events(world, 30) == ["landed"]


def test_advance_runs_the_ticks_that_are_due_and_draws_between_them(world, plain):
    hero = world.add_character(plain)
    world.set_input(hero, move=(0, 1))
    assert world.advance(2.5 / 60) == 2
    assert (world.motion(hero).position.z, world.pose(hero).position.z) == approx((0.2, 0.15))


@pytest.mark.parametrize("name", SPAWNS)
def test_a_character_stands_on_a_real_level(levels, plain, name):
    world = World()
    placed = world.add_level(levels / name)
    hero = world.add_character(plain, position=np.add(SPAWNS[name], (0, 0.1, 0)))
    world.step(120)
    assert world.motion(hero).position == approx(SPAWNS[name], abs=0.02)
    assert world.report(hero).ground.body in placed.bodies


def test_a_level_file_gives_its_spawn_its_nodes_and_its_handles(tmp_path, plain):
    path = tmp_path / "room.toml"
    path.write_text('format = 1\npreset = "sm64"\nspawn = [1, 0, 2]\n'
                    '[[body]]\nname = "floor"\nbox = [10, 1, 10]\nposition = [0, -0.5, 0]\n')
    world = World()
    placed = world.add_level(path)
    assert placed.level.preset == "sm64" and placed.bounds == ((-5, -1, -5), (5, 0, 5))
    assert world.find_spawn(placed, plain) == ((1, 0, 2), 0)
    assert world.cast((0, 1, 0), (0, -1, 0)).body == placed.bodies[world.find_node(placed, "floor").body]


def test_meshes_come_from_arrays_with_their_labels():
    corners = np.array([(0, 0, 0), (0, 0, 4), (4, 0, 4), (4, 0, 0)], np.float64)
    labels = np.zeros(2, gambol.LABEL)
    labels["tag"] = 7, 8
    heights = np.arange(3) * np.ones((3, 1))  # It rises by 1 for each step along x.
    world = World()
    world.add_body(Mesh.from_triangles(corners, [(0, 1, 2), (0, 2, 3)], labels))
    world.add_body(Mesh.from_heights(heights, 2, [{"surface": "lava"}] * 4, [[False, False], [True, False]]),
                   position=(10, 0, 0))

    def below(x, z):
        return world.cast((x, 10, z), (x, -10, z))

    assert (below(1, 3).label.tag, below(3, 1).label.tag) == (7, 8)
    assert (below(13, 1).point.y, below(13, 1).label.surface) == (approx(1.5), "lava")
    assert below(11, 3) is None


@pytest.mark.parametrize("mesh, top", [
    (Mesh.sphere(2), 2), (Mesh.cylinder(1, 3), 1.5), (Mesh.cone(1, 4), 2), (Mesh.torus(1.1, 1), None),
    (Mesh.from_outlines([{"points": [(-1, 0), (1, 2)]}]), 1)])
def test_shapes_have_their_sizes(mesh, top):
    world = World()
    world.add_body(mesh)
    hit = world.cast((0, 9, 0), (0, -9, 0))
    assert (hit and hit.point.y) == (top and approx(top))


def test_platforms_carry_characters(plain):
    world, deck = World(), Mesh.box((2, 1, 2))
    world.add_body(deck, position=(0, -0.5, 0), platform={"travel": (4, 0, 0), "period": 2})
    driven = world.add_body(deck, position=(0, -0.5, 10))
    riders = world.add_characters(plain, [(0, 0, 0), (0, 0, 10)])
    for tick in range(1, 31):
        world.move_body(driven, (0, -0.5, 10 + tick / 10))
        world.step()
    assert world.motions(riders)["position"] == approx(np.array([(2, 0, 0), (0, 0, 13)]), abs=1e-4)
    world.set_body_layers(driven, 0)
    world.step()
    assert list(world.motions(riders)["grounded"]) == [True, False]


def test_water_and_fields_act(world, plain):
    swimmer = world.add_character(Moveset("modern"), position=(50, 6, 0))
    pool = world.add_zone(kind="water", size=(10, 4, 10))
    world.move_zone(pool, (50, 2, 0))
    assert "splashed" in names_of_events(world, 60) and world.pose(pool).position == (50, 2, 0)
    world.remove_character(swimmer)

    field = world.add_field(shape="point", position=(0, 50, 0), range=20)
    assert world.gravity_at((10, 50, 0)) == ((-1, 0, 0), (None, field, 0), False)
    world.move_field(field, (20, 50, 0))
    assert world.gravity_at((10, 50, 0)).direction == (1, 0, 0)
    world.enable_field(field, False)
    assert world.gravity_at((10, 50, 0)).direction == (0, -1, 0)
    world.set_ordinary_gravity(False)
    assert world.gravity_at((10, 50, 0)).direction == (0, 0, 0)


def test_objects_are_collected_and_health_changes(world):
    hero = world.add_character(Moveset("sm64"))
    coin = world.add_object(type="coin", position=(0, 0, 9), value=5, automatic=True, name="first")
    assert "coin" in gambol.object_types() and world.object_report(coin).name == "first"
    world.move_object(coin, (0, 0, 0))
    assert "collected" in names_of_events(world, 2)
    assert (world.vitals(hero).coins, world.objects()) == (5, [])
    world.step(30)
    full = world.vitals(hero).health
    world.heal(hero, -2)
    world.step(30)
    assert world.vitals(hero).health == full - 2 * gambol.WEDGE_HEALTH


def test_cameras_follow_and_are_directed(world, plain):
    hero = world.add_character(plain)
    camera = world.add_camera(hero)
    view = world.view(camera)
    assert view.rig == "follow" and view.position.z < 0 < view.forward.z
    world.add_camera_volume(size=(9, 9, 9), blend=0, changes=[{"property": "rig", "value": "side_on"}])
    world.step()
    assert world.view(camera).rig == "side_on"
    world.direct_camera(camera, {"position": (3, 20, 5)}, seconds=0)
    world.step()
    assert world.view(camera).position == approx((3, 20, 5))
    assert world.view(world.add_subject_camera(position=(40, 0, 0))).pivot.x == approx(40)


def test_the_game_steps_in(world, plain):
    hero = world.add_character(plain)
    world.teleport(hero, (5, 0, 5), facing=90)
    world.add_root_motion(hero, (0, 0, 0.5))
    world.step()
    assert world.motion(hero).position == approx((5.5, 0, 5), abs=1e-3)
    world.walk_to(hero, (8, 0, 5))
    assert "arrived" in names_of_events(world, 90)

    world.scale_property(hero, "drive.speed", 0.5)
    world.set_input(hero, move=(0, 1))
    world.step()
    assert world.motion(hero).velocity.z == approx(3)
    world.enable_module(hero, "hop", False)
    world.set_input(hero, jump=True)
    assert names_of_events(world, 2) == []
    world.launch(hero, (0, 10, 0))
    world.step(30)
    assert world.motion(hero).position.y == approx(10 ** 2 / (2 * 20), abs=0.1)


def test_conventions_convert_at_the_edge(plain):
    world = World(conventions="unreal")
    assert world.conventions == gambol.Conventions("plus_z", "plus_x", left_handed=True, unit=0.01)
    world.add_body(Mesh.box((2000, 2000, 100)), position=(0, 0, -50))
    hero = world.add_character(plain, position=(0, 0, 30))
    world.set_input(hero, move=(1, 0))
    world.step(60)
    assert world.motion(hero).position == approx((600, 0, 0), abs=1e-3)


def test_one_mesh_is_read_in_each_worlds_conventions():
    box = Mesh.box((2, 4, 6))
    for world in World(), World(conventions=gambol.Conventions("plus_z", "plus_y", False, 0.5)):
        world.add_body(box)
        assert world.cast((0, 0, 10), (0, 0, 0)).point == approx((0, 0, 3))


def test_snapshots_roll_back(world, plain):
    hero = world.add_character(plain)
    start, own, first = world.save(), world.save(hero), world.hash()
    world.set_input(hero, move=(1, 0))
    world.step(10)
    assert world.hash() != first and world.difference(start)
    world.restore(own, hero)
    assert (world.motion(hero).position, world.tick) == ((0, 0, 0), 10)
    world.restore(bytearray(start))
    assert world.hash() == first and world.difference(start) is None
