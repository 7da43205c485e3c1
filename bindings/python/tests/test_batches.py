import numpy as np
import pytest
from pytest import approx

import gambol

COUNT = 12


@pytest.fixture
def crowd(world, plain):
    return world.add_characters(plain, np.outer(np.arange(COUNT), (3, 0, 0)))


def test_batches_do_what_single_calls_do(world, crowd):
    random = np.random.default_rng(1)
    sticks, jumps = random.uniform(-1, 1, (COUNT, 2)), random.random(COUNT) < 0.5
    places, facings = random.uniform(0, 2, (COUNT, 3)), random.uniform(-180, 180, COUNT)
    inputs = gambol.make_inputs(COUNT)
    inputs["move"], inputs["buttons"] = sticks, jumps
    start = world.save()

    for character, place, facing, stick, jump in zip(crowd, places, facings, sticks, jumps):
        world.teleport(character, place, facing)
        world.set_input(character, move=stick, jump=jump)
    world.step(20)
    expected = world.hash()
    assert np.array_equal(world.motions(crowd)["velocity"], [world.motion(each).velocity for each in crowd])
    grounded = np.zeros(COUNT, bool)
    assert np.array_equal(world.positions(crowd, grounded=grounded), world.motions(crowd)["position"])
    assert list(grounded) == [world.motion(each).grounded for each in crowd]
    assert np.array_equal(world.poses(crowd)["rotation"], [world.pose(each).rotation for each in crowd])

    for steer in (lambda: world.set_sticks(crowd, np.asfortranarray(sticks), jumps),
                  lambda: world.set_inputs(crowd[::-1], inputs[::-1])):
        world.restore(start)
        world.teleport_all(crowd.tolist(), places.tolist(), facings)
        steer()
        world.step(20)
        assert world.hash() == expected


def test_rays_measure_distances(world):
    starts = np.array([(0, 1, 0), (0, 4, 0), (0, 50, 0)], np.float32)
    assert world.cast_rays(starts, starts - (0, 9, 0)) == approx([1, 4, np.inf])
    assert world.cast_rays(starts, -starts, gambol.CHARACTER_LAYER) == approx([np.inf] * 3)

    casts = gambol.make_casts(3, radius=0.5)
    casts["from_"], casts["to"] = starts, starts - (0, 9, 0)
    hits = world.cast_all(casts)
    assert list(hits["found"]) == [True, True, False] and hits["distance"][:2] == approx([0.5, 3.5])


def test_prediction_is_what_then_happens(world, plain):
    hero = world.add_character(plain)
    path = world.predict(hero, 20, gambol.make_inputs(1, move=(1, 0), buttons=gambol.JUMP))
    assert world.motion(hero).position == (0, 0, 0)
    world.set_input(hero, move=(1, 0), jump=True)
    world.step(20)
    assert tuple(path["position"][-1]) == world.motion(hero).position


def test_out_is_filled_in_place(world, crowd):
    block = np.zeros((2, COUNT), gambol.MOTION)
    row = block[1]
    assert world.motions(crowd, out=row) is row
    assert block["position"][1, :, 0] == approx(3 * np.arange(COUNT)) and not block["position"][0].any()


def test_empty_batches_do_nothing(world):
    world.set_sticks([], [], [])
    assert len(world.motions([])) == len(world.cast_rays([], [])) == 0


def read_only():
    array = np.zeros(COUNT, gambol.MOTION)
    array.flags.writeable = False
    return array


@pytest.mark.parametrize("out, error, words", [
    (np.zeros(COUNT + 1, gambol.MOTION), ValueError, r"shape \(13,\); expected \(12,\)"),
    (np.zeros((COUNT, 8)), TypeError, "float64; expected records of position"),
    (np.zeros(2 * COUNT, gambol.MOTION)[::2], ValueError, "in place"),
    (read_only(), ValueError, "in place"),
    ([None] * COUNT, TypeError, "out has type list")])
def test_an_out_that_would_need_a_copy_is_refused(world, crowd, out, error, words):
    with pytest.raises(error, match=words):
        world.motions(crowd, out=out)


@pytest.mark.parametrize("sticks, buttons, error, words", [
    (np.zeros((COUNT, 3)), None, ValueError, r"sticks has shape \(12, 3\); expected \(12, 2\)"),
    (np.zeros((COUNT - 1, 2)), None, ValueError, "sticks has shape"),
    (np.zeros(2 * COUNT), None, ValueError, "sticks has shape"),
    ([[0, 0], [0]], None, ValueError, "sticks is not an array"),
    (np.zeros((COUNT, 2), complex), None, TypeError, "sticks holds complex128"),
    (np.zeros((COUNT, 2)), np.zeros(COUNT), TypeError, "buttons holds float64"),
    (np.zeros((COUNT, 2)), np.full(COUNT, -1), ValueError, "buttons has a number outside"),
    (np.full((COUNT, 2), np.nan), None, gambol.Error, "nan")])
def test_wrong_arrays_are_refused(world, crowd, sticks, buttons, error, words):
    with pytest.raises(error, match=words):
        world.set_sticks(crowd, sticks, buttons)


def test_a_stale_handle_in_a_batch_is_named(world, crowd):
    world.remove_character(crowd[7])
    with pytest.raises(gambol.StaleHandleError, match="7"):
        world.motions(crowd)
    with pytest.raises(TypeError, match="characters holds float64"):
        world.motions(crowd.astype(float))
