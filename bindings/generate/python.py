"""Writes the two modules of the Python package that follow from gambol.h.

    python.py FOLDER

`types.py` has the constants, handles, enums and records that users see. `_raw.py` has each struct's layout
and each function's prototype, as tables that the package's `_codecs.py` and `_library.py` act on.
"""

from __future__ import annotations

import keyword
import sys
from collections.abc import Iterator
from pathlib import Path

import header
from header import Field, Function, Parameter, Type, short

API = header.load()
NOTICE = "# Generated from gambol.h by bindings/generate/python.py.\n# flake8: noqa\n"
# Sections that the package does not offer. The first two would call Python back for each character and tick.
LEFT_OUT = ("A physics engine", "Modules of your own", "Controls", "The cap")
# It reads what it writes, which the header's types cannot say.
READ_AND_WRITE = ("gambol_move_loose",)
SCALARS = {"bool": ("BOOL", "bool"), "char": ("BYTE", "int"), "uint8_t": ("BYTE", "int"),
           "int32_t": ("INT32", "int"), "uint32_t": ("UINT32", "int"), "uint64_t": ("UINT64", "int"),
           "float": ("FLOAT", "float"), "double": ("DOUBLE", "float")}
VECTORS = ("gambol_vec2", "gambol_vec3", "gambol_quat")


def class_name(name: str) -> str:
    return short(name).title().replace("_", "")


def escaped(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def is_owned(kind: Type) -> bool:
    return API.destroyer_of(kind.name) is not None


def is_opaque(kind: Type) -> bool:
    """Whether it is, or holds, something that only C can supply."""
    if kind.kind == "struct":
        return all(is_opaque(item.type) for item in API.structs[kind.name].fields)
    return kind.kind in ("void", "callback")


def is_default(function: Function) -> bool:
    return function.name.startswith("gambol_default_")


FUNCTIONS = [function for function in API.functions.values()
             if function.result.name == "gambol_result" and not function.section.startswith(LEFT_OUT)
             and function.name not in READ_AND_WRITE]


def shown_fields(struct: str) -> list[Field]:
    """Without the counts and guards, which lengths and None stand for."""
    fields = API.structs[struct].fields
    implied = {item.count for item in fields} | {item.guard for item in fields}
    return [item for item in fields if item.name not in implied and not is_opaque(item.type)]


def types_in(kind: Type) -> Iterator[str]:
    if not is_opaque(kind):
        yield kind.name
    if kind.kind == "struct":
        for item in API.structs[kind.name].fields:
            yield from types_in(item.type)


def types_passed(outward: bool) -> set[str]:
    return {name for function in FUNCTIONS if not is_default(function) for parameter in function.parameters
            if parameter.is_output == outward for name in types_in(parameter.type)}


READ, WRITTEN = types_passed(outward=True), types_passed(outward=False)
USED = READ | WRITTEN


# ---- Annotations

def fields_name(struct: str) -> str:
    """Of the dictionary that stands for a struct."""
    return class_name(struct) + ("Fields" if struct in READ else "")


def read_as(kind: Type) -> str:
    if kind.name == "char" and kind.pointers > 0:
        return "str"
    if kind.kind == "scalar":
        return SCALARS[kind.name][1]
    return "int" if is_owned(kind) else class_name(kind.name)


def written_as(kind: Type) -> str:
    if kind.name in VECTORS:
        return "Vector"
    if kind.kind == "struct":
        return fields_name(kind.name) + (f" | {class_name(kind.name)}" if kind.name in READ else "")
    return "Owned | None" if is_owned(kind) else read_as(kind)


def field_annotation(item: Field, outward: bool) -> str:
    one = read_as(item.type) if outward else written_as(item.type)
    if item.count or item.length:
        return f"Sequence[{one}] | NDArray[Any]"
    may_lack = item.guard or (item.type.kind == "handle" and item.type.name != "gambol_character")
    return f"{one} | None" if may_lack else one


# ---- types.py

def described(line: str, doc: str, indent: str = "") -> str:
    return f"{indent}{line}\n" + (f"{indent}{doc!r}\n" if doc else "")


def class_text(head: str, doc: str, lines: list[tuple[str, str]]) -> str:
    body = "".join(described(line, about, "    ") for line, about in lines)
    return f"\nclass {head}:\n" + (f"    {doc!r}\n" if doc else "") + body + "\n"


def record_text(name: str, head: str, outward: bool) -> str:
    lines = [(f"{escaped(item.name)}: {field_annotation(item, outward)}", item.doc)
             for item in shown_fields(name) if not is_owned(item.type)]
    return class_text(head, API.structs[name].doc, lines)


def declarations() -> Iterator[tuple[str, str]]:
    """Each public name, and its text."""
    for constant in API.constants.values():
        name = short(constant.name).upper()
        yield name, described(f"{name}: Final = {constant.value}", constant.doc)
    for handle in API.handles:
        if handle in USED and API.destroyer_of(handle) is None:
            name = class_name(handle)
            doc = f"Names one {short(handle).replace('_', ' ')} of a world, and of that world's copies."
            yield name, class_text(f"{name}(Handle)", doc, [("__slots__ = ()", "")])
    for enum in (enum for enum in API.enums.values() if enum.name in USED):
        name = class_name(enum.name)
        if enum.is_flags:
            lines = [(f"{member.short.upper()} = {member.value}", member.doc) for member in enum.members]
            yield name, class_text(f"{name}(IntFlag)", enum.doc, lines)
        else:
            yield name, described(f"{name} = Literal{[item.short for item in enum.members]}", enum.doc)
    for struct in API.structs:
        if struct in READ or struct in VECTORS:
            yield class_name(struct), record_text(struct, f"{class_name(struct)}(NamedTuple)", True)
        if struct in WRITTEN and struct not in VECTORS:
            name = fields_name(struct)
            yield name, record_text(struct, f"{name}(TypedDict, total=False)", False)


def types_text() -> str:
    texts = dict(declarations())
    results = {member.short: member.value for member in API.enums["gambol_result"].members}
    return f'''{NOTICE}"""Constants, handles, the records that a world gives and the settings it takes."""

from collections.abc import Sequence
from enum import IntFlag
from typing import Any, Final, Literal, NamedTuple, TypedDict

from numpy.typing import NDArray

from ._codecs import Handle, Vector

__all__ = {["Handle", "Vector", *texts]}

RESULTS: Final = {results}
{"".join(texts.values())}'''


# ---- _raw.py

def codec_of(kind: Type) -> str:
    if kind.kind in ("void", "callback"):
        return "POINTER"
    if kind.name == "char" and kind.const:
        return "TEXT"
    return SCALARS[kind.name][0] if kind.kind == "scalar" else f"{short(kind.name).upper()}_CODEC"


def member_text(struct: str, item: Field) -> str:
    codec = codec_of(item.type)
    if item.length:
        codec = f"FixedCodec({codec}, {item.length})"
    shown = item in shown_fields(struct)
    return f"Member({escaped(item.name)!r}, {codec}, {shown}, {item.guard!r}, {item.count!r})"


def struct_codec(name: str) -> str:
    if name in VECTORS:
        return f"VectorCodec({class_name(name)})"
    default = API.default_of(name)
    members = "".join(f"    {member_text(name, item)},\n" for item in API.structs[name].fields)
    maker = f"defaults({default.name!r}, {len(default.parameters) == 2})" if default else None
    return f"StructCodec({class_name(name) if name in READ else None}, {maker}, [\n{members}])"


def codecs() -> Iterator[tuple[str, str]]:
    for handle in (handle for handle in API.handles if handle in USED):
        name = class_name(handle)
        yield handle, f"OwnedCodec({name!r})" if API.destroyer_of(handle) else f"HandleCodec({name})"
    for enum in (enum for enum in API.enums.values() if enum.name in USED):
        names = {member.short: member.value for member in enum.members}
        yield enum.name, f"FlagsCodec({class_name(enum.name)})" if enum.is_flags else f"EnumCodec({names})"
    held = {item.type.name for name in USED & API.structs.keys() for item in API.structs[name].fields}
    for struct in (struct for struct in API.structs if struct in USED | held):
        yield struct, struct_codec(struct)


def is_batch(function: Function) -> bool:
    """Whether the caller supplies arrays that it writes to, or that share a count."""
    arrays = [item for item in function.parameters if item.is_array and item.count != "capacity"]
    return any(array.is_output for array in arrays) or len({array.count for array in arrays}) < len(arrays)


def argument(parameter: Parameter) -> tuple[str, str]:
    """Its row of the table, and its annotation."""
    kind, codec = parameter.type, codec_of(parameter.type)
    whole = {"char": "str", "uint8_t": "bytes"}.get(kind.name) if kind.pointers == 1 else None
    if parameter.is_output and parameter.is_array:
        return f"ListOutput({codec}, {whole})", whole or f"list[{read_as(kind)}]"
    if parameter.is_output:
        return f"Output({codec})", read_as(kind)
    if parameter.is_array:
        return f"ArrayInput({parameter.name!r}, {codec})", whole or "Sequence[object]"
    if is_opaque(kind):
        return f"OneInput({parameter.name!r}, POINTER, False, True)", "None"
    annotation = "Settings" if kind.kind == "struct" and kind.name not in VECTORS else written_as(kind)
    by_address = kind.pointers > 0 and not kind.is_text
    return (f"OneInput({parameter.name!r}, {codec}, {by_address}, {parameter.optional})",
            annotation + (" | None" if parameter.optional else ""))


def function_text(function: Function) -> str:
    name, parameters = short(function.name), function.parameters
    if is_batch(function):
        return f"{name} = bare({function.name!r})\n"
    counts = {item.count for item in parameters}
    counts |= {"count"} if "capacity" in counts else set()
    shown = [(item.is_output, *argument(item)) for item in parameters if item.name not in counts]
    taken = [annotation for is_output, _, annotation in shown if not is_output]
    given = [annotation for is_output, _, annotation in shown if is_output]
    result = f"tuple[{', '.join(given)}]" if len(given) > 1 else given[0] if given else "None"
    return (f"{name}: Callable[[{', '.join(taken)}], {result}] = "
            f"Function({name!r}, [{', '.join(row for _, row, _ in shown)}])\n")


def is_bound(function: Function) -> bool:
    passed = (parameter.type for parameter in function.parameters if not parameter.optional)
    return not is_default(function) and not any(map(is_opaque, passed))


def raw_text() -> str:
    tables = "".join(f"{short(name).upper()}_CODEC = {text}\n" for name, text in codecs())
    functions = "".join(map(function_text, filter(is_bound, FUNCTIONS)))
    return f'''{NOTICE}"""The C API, with Python's values in and out. A batch takes addresses, as in C."""

from collections.abc import Callable, Sequence

from ._codecs import *
from ._library import ArrayInput, Function, ListOutput, OneInput, Output, bare, defaults
from .types import *

{tables}
{functions}
check_version(VERSION_MAJOR, VERSION_MINOR)
'''


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (folder / "types.py").write_text(types_text(), encoding="utf-8")
    (folder / "_raw.py").write_text(raw_text(), encoding="utf-8")
