"""The code that reads and writes each struct and enum in the module's memory, on top of src/codecs.ts."""

from __future__ import annotations

from collections.abc import Iterator

import header
from header import Field, Struct, Type, short
from typescript_names import (API, PURE, READ, USED, calls, camel, cast, codec, is_wrapped, required, shown,
                              structs_in, structs_passed, type_name)

POINTER_SIZE = 4
# A misspelt key is refused, but for in these: an engine's own objects stand for them, and hold more.
OPEN = ("vec2", "vec3", "quat", "box", "pose", "host_body", "shot", "view", "subject")
# The package fills or reads arrays of these field by field, and makes the calls on them itself.
BATCHED = ("motion", "pose", "host_triangle")
# Bits of a field that can also be given by name, as flags beside it.
NAMED_BITS = {("input", "buttons"): ("jump", "crouch", "action")}
# A callback's inputs are read too, and its outputs written.
WITH_READER = READ | structs_passed(API.callbacks.values(), outward=False)
WITH_WRITER = structs_passed(filter(is_wrapped, calls()), outward=False).union(
    *(structs_in(Type(name, "struct")) for name in header.READ_FIRST))


def address(offset: int) -> str:
    return f"at + {offset}" if offset else "at"


def reader(struct: Struct, offsets: dict[str, int]) -> str:
    lines = []
    for item in shown(struct):
        value = cast(f"{codec(item.type, item.name)}.read({address(offsets[item.name])})", item.type, "t.")
        if item.guard:
            value = f"c.boolean.read({address(offsets[item.guard])}) ? {value} : undefined"
        lines.append(f"    {camel(item.name)}: {value},\n")
    return f"  read: (at: number): t.{type_name(struct.name)} => ({{\n{''.join(lines)}  }}),\n"


def field_writer(struct: Struct, item: Field, offsets: dict[str, int]) -> Iterator[str]:
    key, inner, at = camel(item.name), codec(item.type, item.name), address(offsets[item.name])
    is_required = item.name in required(struct.name)
    member, rest = f"value.{key}" if is_required else "member", f"world, '.{key}'"
    if item.count:
        write = f"c.writeList({inner}, {at}, {member}, {rest});"
    elif item.length:
        write = f"c.writeRow({inner}, {at}, {member}, {item.length}, {rest});"
    else:
        write = f"{inner}.write({at}, {member}, {rest});"
    if item.guard:
        write = f"{{ c.boolean.write({address(offsets[item.guard])}, true, {rest}); {write} }}"
    yield write if is_required else f"if ((member = value.{key}) !== undefined) {write}"
    for name in NAMED_BITS.get((short(struct.name), item.name), ()):
        yield f"c.addBits({at}, value.{name}, {API.constants[f'GAMBOL_{name.upper()}'].value});"


def writer(struct: Struct, offsets: dict[str, int], check: str) -> str:
    lines = "".join(f"      {line}\n" for item in shown(struct)
                    for line in field_writer(struct, item, offsets))
    member = "    let member: unknown;\n" if "member =" in lines else ""
    return ("  write(at: number, value: unknown, world: bigint, place: string): void {\n"
            f"    {check};\n{member}    try {{\n{lines}"
            "    } catch (error) {\n      throw within(place, error);\n    }\n  },\n")


def defaults(struct: str, offset: int) -> Iterator[str]:
    """The statements that put a struct's defaults over zeros."""
    if call := API.default_of(struct):
        yield f"wasm().{call.name}({'world, ' * (len(call.parameters) == 2)}{address(offset)});"
    elif struct == "gambol_quat":
        yield f"c.fillIdentity({address(offset)});"
    else:
        offsets = API.layout(struct, POINTER_SIZE).offsets
        for item in API.structs[struct].fields:
            if item.type.kind == "struct" and not item.count:
                yield from defaults(item.type.name, offset + offsets[item.name])


def filler(struct: Struct, size: int) -> str:
    if len(required(struct.name)) == len(struct.fields):
        return ""
    statements = " ".join(defaults(struct.name, 0))
    return f"  fill: {PURE} c.filler({size}{statements and f', (at, world) => {{ {statements} }}'}),\n"


def struct_codec(struct: Struct) -> str:
    layout, name = API.layout(struct.name, POINTER_SIZE), camel(struct.name)
    text, parts = "", reader(struct, layout.offsets) if struct.name in WITH_READER else ""
    if struct.name in WITH_WRITER:
        check = "requireObject(value, place)"
        if short(struct.name) not in OPEN:
            keys = [key for item in shown(struct)
                    for key in (camel(item.name), *NAMED_BITS.get((short(struct.name), item.name), ()))]
            text, check = f"const {name}Keys = {keys};\n", f"requireKeys(value, {name}Keys, place)"
        parts += writer(struct, layout.offsets, check) + filler(struct, layout.size)
    if short(struct.name) in BATCHED:
        fields = (f"{camel(item.name)}: {{ offset: {layout.offsets[item.name]}, "
                  f"size: {API.layout(item.type, POINTER_SIZE).size * (item.length or 1)} }}"
                  for item in struct.fields)
        text += f"export const {name}Fields = {{ {', '.join(fields)} }};\n"
    return f"{text}export const {name} = {{\n  size: {layout.size},\n{parts}}};\n"


def layouts() -> str:
    text = ["import * as c from '../codecs.js';\n"
            "import { requireKeys, requireObject, within } from '../errors.js';\n"
            "import { wasm } from '../runtime.js';\nimport type * as t from './types.js';\n"]
    for enum in API.enums.values():
        if any(member.value != (1 << at if enum.is_flags else at) for at, member in enumerate(enum.members)):
            raise header.HeaderError(f"{enum.name}: expected its values in order, with no gap")
        names = [member.short for member in enum.members]
        text.append(f"export const {camel(enum.name)} = {PURE} c.{'flags' if enum.is_flags else 'choice'}"
                    f"({names} as const);\n")
    return "".join(text + [struct_codec(struct) for struct in API.structs.values() if struct.name in USED])
