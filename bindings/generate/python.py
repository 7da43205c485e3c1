"""Writes the two modules of the Python package that follow from gambol.h.

    python.py FOLDER

`types.py` has the constants, handles, enums and records that users see. `_raw.py` has each struct's layout
and the code of each call, which stands on the package's `_codecs.py` and `_library.py`.
"""

from __future__ import annotations

import keyword
import sys
from collections.abc import Iterator
from pathlib import Path

import header
from header import Field, Function, Parameter, Type, pascal, short

API = header.load()
NOTICE = "# Generated from gambol.h by bindings/generate/python.py.\n# flake8: noqa\n"
# Sections that the package does not offer. The first two would call Python back for each character and tick.
LEFT_OUT = ("A physics engine", "Modules of your own", "Controls", "The cap")
SCALARS = {"bool": ("BOOL", "bool"), "char": ("BYTE", "int"), "uint8_t": ("BYTE", "int"),
           "int32_t": ("INT32", "int"), "uint32_t": ("UINT32", "int"), "uint64_t": ("UINT64", "int"),
           "float": ("FLOAT", "float"), "double": ("DOUBLE", "float")}
VECTORS = ("gambol_vec2", "gambol_vec3", "gambol_quat")


def escaped(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


FUNCTIONS = [function for function in API.functions.values()
             if function.result.name == "gambol_result" and not function.section.startswith(LEFT_OUT)
             and not any(map(function.reads_first, function.parameters))]


def shown_fields(struct: str) -> list[Field]:
    return [item for item in API.structs[struct].own_fields if not API.is_opaque(item.type)]


def types_in(kind: Type) -> Iterator[str]:
    if not API.is_opaque(kind):
        yield kind.name
    if kind.kind == "struct":
        for item in API.structs[kind.name].fields:
            yield from types_in(item.type)


def types_passed(outward: bool) -> set[str]:
    return {name for function in FUNCTIONS if not function.is_default for parameter in function.parameters
            if parameter.is_output == outward for name in types_in(parameter.type)}


READ, WRITTEN = types_passed(outward=True), types_passed(outward=False)
USED = READ | WRITTEN


# ---- Annotations

def fields_name(struct: str) -> str:
    """Of the dictionary that stands for a struct."""
    return pascal(struct) + ("Fields" if struct in READ else "")


def read_as(kind: Type) -> str:
    if kind.name == "char" and kind.pointers > 0:
        return "str"
    if kind.kind == "scalar":
        return SCALARS[kind.name][1]
    return "int" if API.is_owned(kind.name) else pascal(kind.name)


def written_as(kind: Type) -> str:
    if kind.name in VECTORS:
        return "Vector"
    if kind.kind == "struct":
        return fields_name(kind.name) + (f" | {pascal(kind.name)}" if kind.name in READ else "")
    return "Owned | None" if API.is_owned(kind.name) else read_as(kind)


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
             for item in shown_fields(name) if not API.is_owned(item.type.name)]
    return class_text(head, API.structs[name].doc, lines)


def declarations() -> Iterator[tuple[str, str]]:
    """Each public name, and its text."""
    for constant in API.constants.values():
        name = short(constant.name).upper()
        yield name, described(f"{name}: Final = {constant.value}", constant.doc)
    for handle in API.handles:
        if handle in USED and not API.is_owned(handle):
            name = pascal(handle)
            doc = f"Names one {short(handle).replace('_', ' ')} of a world, and of that world's copies."
            yield name, class_text(f"{name}(Handle)", doc, [("__slots__ = ()", "")])
    for enum in (enum for enum in API.enums.values() if enum.name in USED):
        name = pascal(enum.name)
        if enum.is_flags:
            lines = [(f"{member.short.upper()} = {member.value}", member.doc) for member in enum.members]
            yield name, class_text(f"{name}(IntFlag)", enum.doc, lines)
        else:
            yield name, described(f"{name} = Literal{[item.short for item in enum.members]}", enum.doc)
    for struct in API.structs:
        if struct in READ or struct in VECTORS:
            yield pascal(struct), record_text(struct, f"{pascal(struct)}(NamedTuple)", True)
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
        return f"VectorCodec({pascal(name)})"
    default = API.default_of(name)
    members = "".join(f"    {member_text(name, item)},\n" for item in API.structs[name].fields)
    maker = f"defaults({default.name!r}, {len(default.parameters) == 2})" if default else None
    return f"StructCodec({pascal(name) if name in READ else None}, {maker}, [\n{members}])"


def codecs() -> Iterator[tuple[str, str]]:
    for handle in (handle for handle in API.handles if handle in USED):
        name = pascal(handle)
        yield handle, f"OwnedCodec({name!r})" if API.is_owned(handle) else f"HandleCodec({name})"
    for enum in (enum for enum in API.enums.values() if enum.name in USED):
        names = {member.short: member.value for member in enum.members}
        yield enum.name, f"FlagsCodec({pascal(enum.name)})" if enum.is_flags else f"EnumCodec({names})"
    held = {item.type.name for name in USED & API.structs.keys() for item in API.structs[name].fields}
    for struct in (struct for struct in API.structs if struct in USED | held):
        yield struct, struct_codec(struct)


def is_batch(function: Function) -> bool:
    """Whether the caller supplies arrays that it writes to, or that share a count."""
    arrays = [item for item in function.parameters if item.is_array and item.count != "capacity"]
    return any(array.is_output for array in arrays) or len({array.count for array in arrays}) < len(arrays)


class FunctionText:
    """One function, with Python's values in and out. Its outputs become its result, and a failure raises."""

    def __init__(self, function: Function) -> None:
        self.function, self.name = function, short(function.name)
        self.taken: list[str] = []
        self.ctypes: list[str] = []
        self.passed: list[str] = []
        self.world = ""
        counts = {item.count for item in function.parameters}
        counts |= {"count"} if "capacity" in counts else set()
        shown = [item for item in function.parameters if item.name not in counts]
        self.outputs = [item for item in shown if item.is_output]
        for item in shown[:len(shown) - len(self.outputs)]:
            self.take(item)

    def take(self, item: Parameter) -> None:
        kind, name, codec = item.type, escaped(item.name), codec_of(item.type)
        if API.is_opaque(kind):
            self.add(None, "c_void_p", "None")
        elif self.function.name.startswith("gambol_destroy_"):
            self.add(f"{name}: int", "c_uint64", name)
        elif kind.name == "gambol_world":
            self.world = name
            self.add(f"{name}: Owned | None", "c_uint64", f"{name}._handle if {name} else 0")
        elif item.is_array and kind.name == "uint8_t":
            self.add("data: bytes", "c_char_p, c_uint32", "*bytes_of(data)")
        elif item.is_array:
            self.add(f"{name}: Sequence[object]", "c_void_p, c_uint32",
                     f"*array_of({codec}, {name}, {name!r}, scope)")
        else:
            self.take_one(item)

    def take_one(self, item: Parameter) -> None:
        kind, name, codec = item.type, escaped(item.name), codec_of(item.type)
        is_struct = kind.kind == "struct" and kind.name not in VECTORS
        annotation = "Settings" if is_struct else written_as(kind)
        needs_scope = is_struct or kind.is_text or API.is_owned(kind.name)
        written = f"{codec}.write({name}, {name!r}{', scope' * needs_scope})"
        ctype = f"{codec}.ctype"
        if kind.pointers > 0 and not kind.is_text:
            written = f"{ctype}({written})" if kind.kind == "scalar" else written
            ctype = f"ctypes.POINTER({ctype})"
        if item.optional:
            annotation, written = f"{annotation} | None", f"None if {name} is None else {written}"
        self.add(f"{name}: {annotation}", ctype, written)

    def add(self, taken: str | None, ctype: str, passed: str) -> None:
        self.taken += filter(None, [taken])
        self.ctypes.append(ctype)
        self.passed.append(passed)

    def with_list(self, kind: Type) -> tuple[str, list[str], str]:
        """What calls the library, the function's last statements, and the annotation of its result."""
        data = f"_{self.name}({', '.join(self.passed)})"
        whole = {"char": (f"decoded(bytes({data}[:-1]))", "str"), "uint8_t": (f"bytes({data})", "bytes")}
        itemised = f"{codec_of(kind)}.read_all({data})", f"list[{read_as(kind)}]"
        value, annotation = whole.get(kind.name, itemised) if kind.pointers == 1 else itemised
        return (f"Lister({self.function.name!r}, [{', '.join(self.ctypes)}], {codec_of(kind)})",
                [f"return {value}"], annotation)

    def with_outputs(self) -> tuple[str, list[str], str]:
        """Likewise."""
        cells = {f"{item.name}_cell": codec_of(item.type) for item in self.outputs}
        lines = [*(f"{cell} = {codec}.cell()" for cell, codec in cells.items()),
                 f"if result := _{self.name}({', '.join([*self.passed, *cells])}):",
                 "    raise error_of(result)"]
        if cells:
            lines.append("return " + ", ".join(f"{codec}.read({cell})" for cell, codec in cells.items()))
        given = [read_as(item.type) for item in self.outputs]
        annotation = f"tuple[{', '.join(given)}]" if len(given) > 1 else given[0] if given else "None"
        ctypes = ", ".join(self.ctypes + ["c_void_p"] * len(cells))
        return f"prototype({self.function.name!r}, [{ctypes}])", lines, annotation

    def __str__(self) -> str:
        is_list = any(item.is_array for item in self.outputs)
        callee, lines, annotation = self.with_list(self.outputs[0].type) if is_list else self.with_outputs()
        if any("scope" in passed for passed in self.passed):
            lines.insert(0, f"scope = Scope({self.world})")
        body = "".join(f"    {line}\n" for line in lines)
        return f"_{self.name} = {callee}\ndef {self.name}({', '.join(self.taken)}) -> {annotation}:\n{body}\n"


def function_text(function: Function) -> str:
    if is_batch(function):
        return f"{short(function.name)} = bare({function.name!r})\n\n"
    return str(FunctionText(function))


def is_bound(function: Function) -> bool:
    passed = (parameter.type for parameter in function.parameters if not parameter.optional)
    return not function.is_default and not any(map(API.is_opaque, passed))


def raw_text() -> str:
    tables = "".join(f"{short(name).upper()}_CODEC = {text}\n" for name, text in codecs())
    functions = "".join(map(function_text, filter(is_bound, FUNCTIONS)))
    return f'''{NOTICE}# mypy: disable-error-code="no-any-return"
"""The C API, with Python's values in and out. A batch takes addresses, as in C."""

import ctypes
from collections.abc import Sequence
from ctypes import c_char_p, c_uint32, c_uint64, c_void_p

from ._codecs import *
from ._library import Lister, array_of, bare, bytes_of, defaults, error_of, prototype
from .types import *

{tables}
{functions}
check_version(VERSION_MAJOR, VERSION_MINOR)
'''


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (folder / "types.py").write_text(types_text(), encoding="utf-8")
    (folder / "_raw.py").write_text(raw_text(), encoding="utf-8")
