"""Which of the C API the JavaScript package offers, and what its types and codecs are called there."""

from __future__ import annotations

from collections.abc import Iterable

import header
from header import Field, Function, Struct, Type, pascal, short

API = header.load()

# The module has no files, threads or C++ callers.
LEFT_OUT = ("gambol_has_io", "gambol_native_world", "gambol_create_native_module",
            # Nor does the package offer these, each of which would add to the download.
            "gambol_destroy_module", "gambol_mesh_bounds", "gambol_set_inputs", "gambol_find_hits")
HIDDEN_FIELDS = ("context", "parallel_for", "parallel_context", "instruction_set")
# These have no useful default.
REQUIRED = {
    "vec2": "x y", "vec3": "x y z", "quat": "x y z w", "box": "low high", "pose": "position",
    "conventions": "up forward left_handed unit", "host_body": "index bounds", "cast": "from to",
    "triangles": "positions indices", "heights": "heights columns spacing", "outline": "points",
    "body_settings": "mesh", "object_settings": "type", "character_settings": "moveset",
    "camera_change": "property value", "camera_volume_settings": "size", "progress_item": "kind",
}
# JavaScript's bitwise operators give signed numbers, which these take too.
MASKS = ("layers", "collides_with", "categories", "buttons")
SCALARS = {"bool": "boolean", "char": "uint8", "uint8_t": "uint8", "int32_t": "int32", "uint32_t": "uint32",
           "float": "float32", "double": "float64", "uint64_t": "uint64"}
PURE = "/* @__PURE__ */"


def camel(name: str) -> str:
    return short(name)[0] + pascal(name)[1:]


def type_name(name: str) -> str:
    """A handle that a class owns leaves the plain name to it. `Object` and `Event` are taken."""
    if API.is_owned(name):
        return pascal(name) + "Handle"
    if name in API.enums and API.enums[name].is_flags:
        return pascal(name).removesuffix("s")  # A value is an array of these.
    return "Game" + pascal(name) if name in ("gambol_object", "gambol_event") else pascal(name)


def doc(text: str, indent: str = "") -> str:
    return f"{indent}/** {text} */\n" if text else ""


def calls() -> list[Function]:
    return [call for call in API.functions.values() if call.section != "Files" and call.name not in LEFT_OUT]


def structs_in(kind: Type) -> set[str]:
    if kind.kind != "struct":
        return set()
    return {kind.name}.union(*(structs_in(item.type) for item in API.structs[kind.name].fields))


def is_wrapped(call: Function) -> bool:
    is_batch = call.section == "Batches" or call.name == "gambol_give_triangles"
    return call.result.name == "gambol_result" and not call.is_default and not is_batch


def structs_passed(functions: Iterable[Function], outward: bool) -> set[str]:
    return {name for function in functions for item in function.parameters if item.is_output == outward
            for name in structs_in(item.type)}


READ = structs_passed((call for call in calls() if not call.is_default), outward=True)
USED = READ | structs_passed(calls(), outward=False)


def required(struct: str) -> list[str]:
    return REQUIRED.get(short(struct), "").split()


def shown(struct: Struct) -> list[Field]:
    return [item for item in struct.own_fields if item.name not in HIDDEN_FIELDS]


def item_type(kind: Type, name: str, given: bool) -> str:
    """The TypeScript type of one item, as it is given to gambol or as it comes back."""
    if kind.name == "char":
        return "string"
    if kind.kind in ("scalar", "callback"):
        is_big = kind.name == "uint64_t" and name != "tick"
        return "boolean" if kind.name == "bool" else "bigint" if is_big else "number"
    named = type_name(kind.name)
    if kind.kind == "enum" and API.enums[kind.name].is_flags:
        return f"{'readonly ' if given else ''}{named}[]"
    if kind.kind != "struct" or not given or kind.name not in READ:
        return named
    keys = required(kind.name)
    if len(keys) == len(shown(API.structs[kind.name])):
        return named
    return f"Given<{named}, {' | '.join(repr(camel(key)) for key in keys)}>" if keys else f"Partial<{named}>"


def codec(kind: Type, name: str) -> str:
    if kind.name == "char" and kind.const:
        return "c.text"
    if kind.kind in ("struct", "enum"):
        return camel(kind.name)
    if kind.kind == "handle":
        return "c.handle"
    if kind.kind == "callback":
        return "c.uint32"
    if name in MASKS and kind.name == "uint32_t":
        return "c.mask"
    return "c.tick" if name == "tick" else f"c.{SCALARS[kind.name]}"


def cast(value: str, kind: Type, types: str = "") -> str:
    """A handle's codec knows nothing of its brand."""
    return f"{value} as {types}{type_name(kind.name)}" if kind.kind == "handle" else value
