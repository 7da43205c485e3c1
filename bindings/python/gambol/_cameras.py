"""A world's cameras."""

from typing import Unpack

from . import _raw
from ._base import WorldBase, locked
from ._journal import Call
from .moveset import Moveset
from .types import Camera, Character, Input, Shot, Subject, View


class Cameras(WorldBase):
    def _note_camera(self, camera: Camera, settings: Moveset | None) -> Camera:
        # A snapshot says what it follows.
        self._history.actors.add(camera, Call(_raw.add_subject_camera, ({}, settings)))
        return camera

    def _note_following(self, camera: Camera, character: Character) -> None:
        """A camera keeps the settings of the last character that it followed."""
        self._history.followed[camera] = character
        self._history.actors.amend(Camera(camera), {}, self._history.movesets[character])

    @locked
    def add_camera(self, character: Character) -> Camera:
        """It follows the character, with the settings of its moveset, and turns by its input."""
        camera = self._note_camera(_raw.add_camera(self, character), None)
        self._note_following(camera, character)
        return camera

    @locked
    def add_subject_camera(self, settings: Moveset | None = None, **subject: Unpack[Subject]) -> Camera:
        """It follows something of the game's own. Of `settings`, only the `camera` module is read."""
        return self._note_camera(_raw.add_subject_camera(self, subject, settings), settings)

    @locked
    def remove_camera(self, camera: Camera) -> None:
        _raw.remove_camera(self, camera)
        self._history.followed.pop(camera, None)
        self._history.actors.remove(Camera(camera))

    @locked
    def follow(self, camera: Camera, character: Character) -> None:
        """Moves over to a character: smoothly if it is near, and else by a cut."""
        _raw.follow_character(self, camera, character)
        self._note_following(camera, character)

    @locked
    def follow_subject(self, camera: Camera, **subject: Unpack[Subject]) -> None:
        """Says where the subject is by the end of the next step or advance. Call it for every frame."""
        _raw.follow_subject(self, camera, subject)
        self._history.followed.pop(camera, None)

    @locked
    def set_camera_input(self, camera: Camera, **controls: Unpack[Input]) -> None:
        """For a camera that follows no character. It reads `look`, `turn` and `recentre`."""
        _raw.set_camera_input(self, camera, controls)

    @locked
    def set_camera_moveset(self, camera: Camera, settings: Moveset) -> None:
        """For a camera that follows no character."""
        _raw.set_camera_moveset(self, camera, settings)
        self._history.actors.amend(Camera(camera), {}, settings)

    @locked
    def direct_camera(self, camera: Camera, shot: Shot | None, seconds: float = 1) -> None:
        """Blends to a shot of the game's own, and holds it. None blends back. 0 seconds is a cut."""
        _raw.direct_camera(self, camera, shot, seconds)

    @locked
    def cut_camera(self, camera: Camera) -> None:
        """Settles it behind its subject at once."""
        _raw.cut_camera(self, camera)

    @locked
    def shake_camera(self, camera: Camera, strength: float) -> None:
        """Adds to a shake that dies away by itself. 1 is the strongest."""
        _raw.shake_camera(self, camera, strength)

    @locked
    def view(self, camera: Camera) -> View:
        """Where to draw from."""
        return _raw.get_view(self, camera)
