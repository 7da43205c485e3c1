import pytest
from pytest import approx

import gambol
from gambol import Moveset


def test_properties_come_with_their_declarations(plain):
    speed = plain.properties["drive.speed"]
    assert (speed.value, speed.symbol, speed.unit, speed.kind) == (6, "m/s", "speed", "number")
    assert speed.meaning and speed.lowest <= 6 <= speed.highest
    assert (plain["motor.facing"], plain["hop.button"], plain.scale.rate) == ("movement", "jump", 60)
    assert "hop" in {state.module for state in plain.states}


@pytest.mark.parametrize("name", gambol.presets())
def test_every_value_can_be_read_and_set_again(name):
    moveset = Moveset(name)
    assert moveset.changed({key: moveset[key] for key in moveset}) == moveset
    assert Moveset.from_text(moveset.text) == moveset


def test_a_change_makes_another_moveset(world, plain):
    quick = plain.changed({"drive.speed": "36 km/h", "hop.button": "leap"}, remove="crouch")
    assert (quick["drive.speed"], plain["drive.speed"]) == (approx(10), 6)
    assert {module.name for module in plain.modules} - {module.name for module in quick.modules} == {"crouch"}
    assert "dash" in {module.name for module in gambol.modules()}
    assert "dash.distance" in plain.changed(add="dash")

    hero = world.add_character(plain)
    world.set_moveset(hero, quick)
    world.set_input(hero, move=(0, 1), buttons=quick.buttons["leap"])
    world.step()
    assert (world.motion(hero).velocity.z, world.events()[0].name) == (approx(10), "jumped")


def test_a_preset_file_is_read(tmp_path, plain):
    path = tmp_path / "quick.toml"
    path.write_text('format = 1\nextends = "plain"\n[drive]\nspeed = "9 m/s"\n')
    assert Moveset(path) == plain.changed({"drive.speed": 9}) != plain
