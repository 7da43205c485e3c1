"""A world's characters, one at a time."""

from typing import Unpack

from . import _raw
from ._base import locked
from ._cameras import Cameras
from ._codecs import BOOL, UINT32
from ._journal import Call
from .moveset import Moveset
from .types import (ACTION, CROUCH, JUMP, AnimationState, Character, CharacterSettings, Input, Motion, Powers,
                    Report, Vector, Vitals)


class Characters(Cameras):
    @locked
    def add_character(self, moveset: Moveset, **settings: Unpack[CharacterSettings]) -> Character:
        """`position` is that of its feet. The first character sets the world's rate, if nothing else has."""
        character, history = _raw.add_character(self, {"moveset": moveset, **settings}), self._history
        # A snapshot holds all but the moveset.
        history.actors.add(character, Call(_raw.add_character, ({"moveset": moveset},)))
        history.movesets[character] = moveset
        history.settings["rate"] = _raw.get_rate(self)
        return character

    @locked
    def remove_character(self, character: Character) -> None:
        """Its camera goes on watching the place."""
        _raw.remove_character(self, character)
        del self._history.movesets[character]
        self._history.actors.remove(Character(character))

    @locked
    def set_input(self, character: Character, *, jump: bool = False, crouch: bool = False,
                  action: bool = False, **controls: Unpack[Input]) -> None:
        """It holds until the next call. Other buttons are bits of `buttons`: see Moveset.buttons."""
        controls["buttons"] = (UINT32.write(controls.get("buttons", 0), "buttons")
                               | JUMP * BOOL.write(jump, "jump")
                               | CROUCH * BOOL.write(crouch, "crouch")
                               | ACTION * BOOL.write(action, "action"))
        _raw.set_input(self, character, controls)

    @locked
    def report_touch(self, character: Character, touch: str) -> None:
        """Says that it has touched something of the game's: "stomp" for an enemy, or "cap" for its cap."""
        _raw.report_touch(self, character, touch)

    @locked
    def motion(self, character: Character) -> Motion:
        """Where it is after the last tick."""
        return _raw.get_motion(self, character)

    @locked
    def report(self, character: Character) -> Report:
        """Its motion, its state, and what it stands on."""
        return _raw.get_report(self, character)

    @locked
    def animation(self, character: Character) -> AnimationState:
        return _raw.get_animation(self, character)

    # ---- The game steps in

    @locked
    def teleport(self, character: Character, position: Vector, facing: float | None = None) -> None:
        """Stops it and puts it there."""
        _raw.teleport(self, character, position, facing)

    @locked
    def launch(self, character: Character, velocity: Vector) -> None:
        _raw.launch(self, character, velocity)

    @locked
    def knock_back(self, character: Character, velocity: Vector, seconds: float) -> None:
        """Launches it, and ignores the input for a time."""
        _raw.knock_back(self, character, velocity, seconds)

    @locked
    def force_state(self, character: Character, state: str) -> None:
        """Enters a state at the start of the next tick, whatever its priority."""
        _raw.force_state(self, character, state)

    @locked
    def lock_input(self, character: Character, on: bool) -> None:
        _raw.lock_input(self, character, on)

    @locked
    def walk_to(self, character: Character, point: Vector | None, stick: float = 1) -> None:
        """Steers toward a point at this share of the stick, until the "arrived" event. None ends it."""
        _raw.walk_to(self, character, point, stick)

    @locked
    def add_root_motion(self, character: Character, displacement: Vector, turn: float = 0) -> None:
        """Moves it by this much of its own space during the next step or advance, in place of its state."""
        _raw.add_root_motion(self, character, displacement, turn)

    @locked
    def enable_module(self, character: Character, module: str, enabled: bool) -> None:
        _raw.enable_module(self, character, module, enabled)

    @locked
    def scale_property(self, character: Character, name: str, factor: float) -> None:
        """Multiplies a number for this character alone, within its range. 1 ends it."""
        _raw.scale_property(self, character, name, factor)

    @locked
    def set_moveset(self, character: Character, moveset: Moveset) -> None:
        """Keeps the motion, and also the state if only the tuning differs."""
        _raw.set_moveset(self, character, moveset)
        self._history.actors.amend(Character(character), {"moveset": moveset})
        self._history.movesets[character] = moveset
        for camera, followed in self._history.followed.items():
            if followed == character:
                self._note_following(camera, character)

    @locked
    def set_up(self, character: Character, up: Vector) -> None:
        """Turns its ordinary gravity."""
        _raw.set_up(self, character, up)

    @locked
    def grant(self, character: Character, powers: Powers) -> None:
        """Sets the powers that it holds for good."""
        _raw.grant(self, character, powers)

    @locked
    def set_field_filter(self, character: Character, categories: int, ignored_owner: int = 0) -> None:
        _raw.set_field_filter(self, character, categories, ignored_owner)

    @locked
    def set_layers(self, character: Character, layers: int, collides_with: int) -> None:
        _raw.set_layers(self, character, layers, collides_with)

    # ---- These need the `health` module.

    @locked
    def vitals(self, character: Character) -> Vitals:
        return _raw.get_vitals(self, character)

    @locked
    def heal(self, character: Character, wedges: float) -> None:
        """Less than 0 hurts."""
        _raw.heal(self, character, wedges)

    @locked
    def close_dialog(self, character: Character) -> None:
        _raw.close_dialog(self, character)

    @locked
    def respawn(self, character: Character) -> None:
        """Brings it back to its last checkpoint, or its start, with full health."""
        _raw.respawn(self, character)
