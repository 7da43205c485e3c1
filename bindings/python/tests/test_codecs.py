"""What every call shares: text, lists and defaults."""

import copy

import numpy as np
import pytest

from gambol import Mesh, World


@pytest.mark.parametrize("name", ["", "gate", "porte_é", "key 🗝 one"])
def test_a_name_comes_back_as_it_was_given(name):
    world = World()
    assert world.object_report(world.add_object(type="coin", name=name)).name == name


def test_worlds_that_take_turns_each_get_the_defaults_of_their_own_conventions(plain):
    worlds = [World(), World(conventions="blender")] * 2
    ups = [world.report(world.add_character(plain)).up for world in worlds]
    assert np.allclose(ups, [(0, 1, 0), (0, 0, 1)] * 2)


def test_a_list_is_whole_whether_it_is_far_longer_or_far_shorter_than_the_last():
    many, few = World(), World()
    coins = [many.add_object(type="coin", position=(x, 0, 0)) for x in range(1000)]
    assert [world.objects() for world in (few, many, few, many, many)] == [[], coins, [], coins, coins]


def test_a_copy_and_its_original_go_on_to_keep_their_own_histories():
    world, position = World(), [0, 5, 0]
    carrier = world.add_body(Mesh.box((1, 1, 1)), position=position)
    world.remove_zone(world.add_zone(carrier=carrier))
    position[1] = 99
    twin = copy.copy(world)
    twin.add_zone(carrier=carrier)
    twin.add_field(carrier=carrier)
    world.remove_body(carrier)
    for one in (world, twin):
        assert copy.copy(one).add_zone() == one.add_zone()
    assert copy.copy(twin).pose(carrier).position == (0, 5, 0)
