"""What the C API's things are called in C#, and which of them the package treats alike."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from xml.sax.saxutils import escape

import header
from header import Type, pascal, short

API = header.load()

_SCALARS = {"void": "void", "bool": "bool", "char": "byte", "uint8_t": "byte", "int32_t": "int",
            "uint32_t": "uint", "uint64_t": "ulong", "float": "float", "double": "double"}

# UnityEngine or System has a type of each plain name, so a script that uses both would not compile.
_TYPE_NAMES = {"animation": "GenericAnimation", "event": "WorldEvent", "input": "CharacterInput",
               "mesh": "CollisionMesh", "module": "CustomModule", "motion": "CharacterMotion",
               "pose": "RigidPose", "touch": "FaceTouch",
               "heights": "HeightField"}  # It has a member Heights, which may not share its name.

_KEYWORDS = {"base", "checked", "default", "event", "fixed", "in", "lock", "object", "out", "params", "ref"}

# Handles that last for one callback. They are ref structs, which cannot outlive it.
FLEETING = ("gambol_actor", "gambol_sink")


def camel(name: str) -> str:
    word = pascal(name)[0].lower() + pascal(name)[1:]
    return f"@{word}" if word in _KEYWORDS else word


def is_settings(name: str) -> bool:
    """Whether a struct is a class in C#: it points at the caller's memory, or it starts from defaults."""
    if name not in API.structs:
        return False
    return name.endswith(("_settings", "_change")) or any(
        field.count or API.is_opaque(field.type) or is_settings(field.type.name)
        for field in API.structs[name].fields)


def public(name: str) -> str:
    """The type that a user sees."""
    if name in _SCALARS:
        return _SCALARS[name]
    is_id = name in API.handles and not API.is_owned(name) and name not in FLEETING
    return _TYPE_NAMES.get(short(name), pascal(name)) + ("Id" if is_id else "")


def raw(kind: Type) -> str:
    """The blittable type that crosses to C."""
    if kind.kind == "callback":
        return "IntPtr"
    if kind.name == "bool":
        name = "byte"
    elif API.is_owned(kind.name) or kind.name in FLEETING:
        name = "ulong"
    else:
        name = ("Raw" if is_settings(kind.name) else "") + public(kind.name)
    return name + "*" * kind.pointers


def to_raw(kind: Type, value: str, name: str) -> str:
    """An expression for C, from a user's value. `name` is what an error calls it."""
    if kind.is_text:
        return f'scratch.Text({value}, "{name}")'
    if kind.name == "bool":
        return f"Blittable.Byte({value})"
    return f'Owned.IdOf({value}, "{name}")' if API.is_owned(kind.name) else value


def from_raw(kind: Type, value: str) -> str:
    """An expression for a user, from C's value."""
    if kind.is_text:
        return f"Blittable.Interned({value})"
    if kind.name == "bool":
        return f"{value} != 0"
    return f"new {public(kind.name)}({value})" if API.is_owned(kind.name) else value


def summary(text: str) -> list[str]:
    """A comment of the header's, with its names as C# writes them."""
    text = re.sub(r"\bGAMBOL_(\w+)", lambda match: "Constants." + pascal(match[1]), escape(text))
    text = re.sub(r"\bgambol_(?:moveset_)?(\w+)", lambda match: pascal(match[1]), text)
    text = re.sub(r"`([^`]+)`", r"<c>\1</c>", text)
    return [f"/// {line}" for line in textwrap.wrap(f"<summary>{text}</summary>", 98)] if text else []


def block(head: str, lines: Iterable[str]) -> list[str]:
    return [head, "{", *(f"    {line}" if line else "" for line in lines), "}"]


def spaced(groups: Iterable[list[str]]) -> list[str]:
    """The groups that hold anything, with an empty line between them."""
    return [line for group in groups if group for line in ("", *group)][1:]
