import copy
import itertools
import pickle
import random

import numpy as np
import pytest

import gambol
from gambol import Level, Mesh, Moveset, World

MOVESETS = [Moveset(name) for name in ("plain", "modern", "odyssey", "galaxy")]
MOVESETS.append(MOVESETS[1].changed({"camera.distance": 2, "motor.radius": 0.25}))
CRATE, COINS = Mesh.box((2, 0.4, 2)), Level("coins")


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


class Life:
    """Does anything that a game might to a world, by the dice."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.world = World(conventions="unity" if seed % 4 == 0 else "gambol")
        self.world.add_body(Mesh.box((60, 1, 60)), position=(0, -0.5, 0))
        self.things = {kind: [] for kind in ("character", "camera", "body", "zone", "field", "camera_volume")}
        self.snapshot = self.world.save()

    def place(self):
        return self.dice.uniform(-4, 4), self.dice.uniform(0, 1), self.dice.uniform(-4, 4)

    def any(self, kind):
        return self.dice.choice(self.things[kind] or [None])

    def carrier(self):
        return self.dice.choice([None, self.any("body")])

    def add(self):
        world, dice, place = self.world, self.dice, self.place()
        kind, add = dice.choice([
            ("character", lambda: world.add_character(dice.choice(MOVESETS), position=place)),
            ("camera", lambda: world.add_camera(self.any("character"))),
            ("camera", lambda: world.add_subject_camera(dice.choice(MOVESETS), position=place)),
            ("body", lambda: world.add_body(CRATE, position=place, bounce=dice.choice([0, 9]))),
            ("body", lambda: world.add_body(CRATE, position=place, platform={"spin": 50, "travel": place})),
            ("zone", lambda: world.add_zone(kind=dice.choice(["water", "ladder"]), position=place,
                                            size=(4, 4, 4), carrier=self.carrier())),
            ("zone", lambda: world.add_zone(kind="launch_pad", position=place, target=(0, 2, 9),
                                            target_body=self.carrier())),
            ("field", lambda: world.add_field(position=place, range=3, carrier=self.carrier())),
            ("camera_volume", lambda: world.add_camera_volume(
                size=(5, 5, 5), position=place, changes=[{"property": "distance", "value": "1"}]))])
        self.things[kind].append(add())

    def add_object(self):
        self.world.add_object(type="coin", position=self.place(), carrier=self.carrier(), radius=1,
                              automatic=True, name=self.dice.choice(["", f"coin {self.dice.random()}"]))

    def add_level(self):
        if self.dice.random() < 0.2:
            placed = self.world.add_level(self.dice.choice([COINS, "course"]))
            self.things["body"] += placed.bodies[::8]
            self.things["zone"] += placed.zones

    def remove(self):
        kind = self.dice.choice(list(self.things))
        if self.things[kind]:
            thing = self.things[kind].pop(self.dice.randrange(len(self.things[kind])))
            getattr(self.world, f"remove_{kind}")(thing)

    def change(self):
        world, dice, place = self.world, self.dice, self.place()
        dice.choice([
            lambda: world.set_moveset(self.any("character"), dice.choice(MOVESETS)),
            lambda: world.scale_property(self.any("character"), "motor.step_height", 0.9),
            lambda: world.follow(self.any("camera"), self.any("character")),
            lambda: world.follow_subject(self.any("camera"), position=place),
            lambda: world.move_body(self.any("body"), place),
            lambda: world.move_zone(self.any("zone"), place),
            lambda: world.move_field(self.any("field"), place),
            lambda: world.remove_object(dice.choice(world.objects() or [None])),
            lambda: world.set_ordinary_gravity(dice.random() < 0.8),
            lambda: world.shift_origin((place[0] / 9, 0, 0.1)),
            lambda: setattr(self, "snapshot", world.save()),
            lambda: world.restore(self.snapshot)])()

    def play(self):
        for character in self.things["character"]:
            self.world.set_input(character, move=self.place()[::2], jump=self.dice.random() < 0.3)
        if self.dice.random() < 0.5:
            self.world.step(self.dice.randrange(12))
        else:
            self.world.advance(self.dice.uniform(0, 0.2))

    def go_on(self, ticks=True):
        """Does one thing, and says all that came of it."""
        deeds = [self.add] * 4 + [self.remove, self.change] * 2 + [self.add_object, self.add_level]
        try:
            self.dice.choice(deeds + [self.play] * 3 * ticks)()
        except gambol.Error as error:
            return str(error)
        return self.world.hash(), copy.copy(list(itertools.chain(*self.things.values())))


@pytest.mark.parametrize("seed", range(24))
def test_a_world_goes_on_the_same_from_any_point_in_its_life(seed):
    life = Life(seed)
    for _ in range(seed * 2):
        life.go_on(ticks=False)
    twin = life
    for round_ in range(4):
        twin = (pickled, copy.deepcopy)[round_ % 2](twin)
        assert twin.world is not life.world and twin.world.objects() == life.world.objects()
        for item in life.world.objects()[-5:]:
            assert twin.world.object_report(item).name == life.world.object_report(item).name
        for _ in range(50):
            assert twin.go_on() == life.go_on(), twin.world.difference(life.world.save())


def test_a_pickle_grows_neither_with_ticks_nor_with_things_that_come_and_go(world, plain):
    hero, lift, pool = world.add_character(plain), world.add_body(CRATE), world.add_zone()
    passing = [(world.add_character(plain), world.add_body(CRATE)) for _ in range(3)]

    def size_after(ticks):
        for tick in range(ticks):
            world.set_input(hero, move=(np.sin(tick), 1))
            world.move_body(lift, (9, np.sin(tick), 0))
            world.move_zone(pool, (0, 9 + np.sin(tick), 0))
            world.set_moveset(hero, plain)
            character, body = passing.pop(0)
            world.remove_character(character)
            world.remove_body(body)
            passing.append((world.add_character(plain), world.add_body(CRATE)))
            world.step()
        return len(pickle.dumps(world))

    early = size_after(30)
    # Larger counts take a byte or two more to write.
    assert size_after(900) < early + 64
    assert pickled(world).add_body(CRATE) == world.add_body(CRATE)


@pytest.mark.parametrize("frames", [[0.01], [0.1, 0.003], [1 / 60 - 1e-13]])
def test_the_part_of_a_tick_that_advance_has_not_run_is_kept(world, frames):
    lift = world.add_body(CRATE)
    for seconds in frames:
        world.advance(seconds)
    twin = pickled(world)
    for each in world, twin:
        each.move_body(lift, (0, 5, 0))
        each.advance(0.03)
    assert (twin.tick, twin.hash()) == (world.tick, world.hash())


def leave_a_swimmer_dry(world):
    pool = world.add_zone(size=(9, 9, 9))
    world.add_character(MOVESETS[1])
    world.step(30)
    world.remove_zone(pool)


def leave_a_camera_alone(world):
    hero = world.add_character(MOVESETS[0])
    world.add_camera(hero)
    world.set_moveset(hero, MOVESETS[-1])
    world.remove_character(hero)


def drop_a_coin_from_a_lift(world):
    lift = world.add_body(None, position=(0, 9, 0), platform={"travel": (0, -9, 0)})
    world.add_object(type="coin", carrier=lift, automatic=True)
    for _ in range(4):
        world.advance(0.24)
    world.remove_body(lift)
    world.add_character(Moveset("sm64"), position=(0, 2, 0))


def add_coins_after_going_back_to_the_start(world):
    start = world.save()
    world.step()
    world.add_level(COINS)
    world.restore(start)
    world.remove_object(world.add_object(type="coin"))


@pytest.mark.parametrize("deed", [leave_a_swimmer_dry, leave_a_camera_alone, drop_a_coin_from_a_lift,
                                  add_coins_after_going_back_to_the_start])
def test_what_no_snapshot_holds_is_kept(deed):
    world = World(rate=30)
    deed(world)
    twin = pickled(world)
    for _ in range(40):
        world.step()
        twin.step()
        assert twin.hash() == world.hash()


def test_a_level_goes_with_its_files(tmp_path, plain):
    (tmp_path / "floor.obj").write_text("v -9 2 -9\nv -9 2 9\nv 9 2 0\nf 1 2 3\n")
    (tmp_path / "room.toml").write_text(f'format = 1\n[[body]]\nmesh = "{tmp_path / "floor.obj"}"\n')
    (tmp_path / "own.toml").write_text('format = 1\nextends = "plain"\n[drive]\nspeed = 2\n')
    world = World()
    world.add_level(tmp_path / "room.toml")
    hero = world.add_character(Moveset(tmp_path / "own.toml"), position=(0, 2, 0))
    for path in list(tmp_path.iterdir()):
        path.unlink()

    twin, same_hero = pickled((world, hero))
    twin.set_input(same_hero, move=(1, 0))
    twin.step(60)
    assert type(same_hero) is gambol.Character and twin.motion(same_hero).position == pytest.approx((2, 2, 0))


def test_later_edits_of_arrays_change_neither_a_mesh_nor_a_world():
    corners, place = np.array([(-1, 0, -1), (-1, 0, 1), (1, 0, 0)], np.float32), np.array([0.0, 3, 0])
    mesh, world = Mesh.from_triangles(corners, [(0, 1, 2)]), World()
    corners += 50
    world.add_body(pickled(mesh), position=place)
    place += 50
    assert pickled(world).cast((0, 9, 0), (0, 0, 0)).point == (0, 3, 0)


def test_values_pickle(world, plain):
    hero = world.add_character(plain)
    world.set_input(hero, jump=True)
    world.step()
    values = [plain, hero, world.save(), world.report(hero), world.events(), world.conventions]
    assert pickled(values) == copy.deepcopy(values) == values
