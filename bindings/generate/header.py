"""Reads include/gambol/gambol.h, so that no binding declares the C API a second time.

The header keeps to a plain part of C, and anything else is refused:

    #define GAMBOL_NAME 12                              a constant
    typedef uint64_t gambol_name;                       a handle
    typedef int32_t gambol_name; enum { ... };          an enum; with uint32_t, one whose members are bits
    typedef struct gambol_name { ... } gambol_name;     a struct
    typedef void (*gambol_name)(...);                   a callback
    GAMBOL_API gambol_result gambol_name(...);          a function

A `///` comment describes what follows it, and a `///<` comment what is on its line.
Run this file to list what it finds.
"""

from __future__ import annotations

import os.path
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

HEADER = Path(__file__).resolve().parents[2] / "include" / "gambol" / "gambol.h"

# Each is aligned to its size, as on every 64-bit platform and in WebAssembly.
SCALAR_SIZES = {"bool": 1, "char": 1, "uint8_t": 1, "int32_t": 4, "uint32_t": 4, "float": 4,
                "uint64_t": 8, "double": 8}

# A call reads these outputs before it writes them, which the header says only in its comments.
READ_FIRST = ("gambol_loose_body", "gambol_cap")

Kind = Literal["void", "scalar", "handle", "enum", "struct", "callback"]


class HeaderError(ValueError):
    """The header holds something that this file cannot read."""


def short(name: str) -> str:
    """A name without the library's prefix, in lower case."""
    return name.lower().removeprefix("gambol_")


def pascal(name: str) -> str:
    """As in BodySettings, without the library's prefix."""
    return "".join(word.capitalize() for word in short(name).split("_"))


@dataclass(frozen=True)
class Type:
    """`const char**` is Type("char", "scalar", 2, True). An array parameter counts as a pointer."""

    name: str
    kind: Kind
    pointers: int = 0
    const: bool = False  # Of what is pointed at in the end.

    @property
    def is_text(self) -> bool:
        return self.name == "char" and self.pointers == 1 and self.const

    @property
    def pointee(self) -> Type:
        return replace(self, pointers=self.pointers - 1)


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Handle:
    name: str
    doc: str


@dataclass(frozen=True)
class Member:
    name: str
    short: str  # Without the words that all members share, in lower case: "not_slippery".
    value: int
    doc: str


@dataclass(frozen=True)
class Enum:
    name: str
    base: str  # "int32_t", or "uint32_t" for bits.
    members: tuple[Member, ...]
    doc: str

    @property
    def is_flags(self) -> bool:
        return self.base == "uint32_t"


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    doc: str
    length: int | None = None  # Of an array that lies in the struct.
    count: str | None = None  # For a pointer to an array, the field that counts its items.
    guard: str | None = None  # The `has_` field that says whether this one counts.


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Field, ...]
    doc: str

    @property
    def own_fields(self) -> list[Field]:
        """Without the counts and the `has_` flags, which follow from the others."""
        implied = {name for item in self.fields for name in (item.count, item.guard)}
        return [item for item in self.fields if item.name not in implied]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    is_array: bool = False  # Declared as `name[]`. Any other pointer is to one item, or is text.
    optional: bool = False  # It may be null.
    count: str | None = None  # For an array, the parameter that gives its length: "capacity" for a list.

    @property
    def is_output(self) -> bool:
        """Whether the call writes through it."""
        if self.type.pointers == 1:
            return not self.type.const and self.type.kind != "void"
        return self.type.pointers > 1


@dataclass(frozen=True)
class Function:
    """A function of the library, or the type of a callback."""

    name: str
    result: Type
    parameters: tuple[Parameter, ...]
    doc: str
    section: str  # The first words of the heading that it stands under: "Cameras".

    @property
    def is_default(self) -> bool:
        """Whether it fills a struct with its defaults."""
        return self.name.startswith("gambol_default_")

    def reads_first(self, output: Parameter) -> bool:
        return output.type.name in READ_FIRST and not self.is_default


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int] = field(default_factory=dict)


@dataclass
class Header:
    """Each table is by C name, in the header's order. So a struct comes after those that it holds."""

    constants: dict[str, Constant] = field(default_factory=dict)
    handles: dict[str, Handle] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def layout(self, of: str | Type, pointer_size: int) -> Layout:
        """Of a type, or of the one with that name. Only a struct's has offsets."""
        kind = Type(of, self.kind_of(of)) if isinstance(of, str) else of
        if kind.pointers > 0 or kind.kind == "callback":
            return Layout(pointer_size, pointer_size)
        if kind.kind != "struct":
            size = SCALAR_SIZES[self.scalar_of(kind)]
            return Layout(size, size)
        end, alignment, offsets = 0, 1, {}
        for item in self.structs[kind.name].fields:
            inner = self.layout(item.type, pointer_size)
            offsets[item.name] = _round_up(end, inner.alignment)
            end = offsets[item.name] + inner.size * (item.length or 1)
            alignment = max(alignment, inner.alignment)
        return Layout(_round_up(end, alignment), alignment, offsets)

    def scalar_of(self, kind: Type) -> str:
        """The C scalar that a scalar, an enum or a handle is kept as."""
        if kind.kind == "enum":
            return self.enums[kind.name].base
        return "uint64_t" if kind.kind == "handle" else kind.name

    def default_of(self, struct: str) -> Function | None:
        """The call that fills a struct, given a world first if it has two parameters. None: use zeros."""
        return self.functions.get(f"gambol_default_{short(struct)}")

    def destroyer_of(self, handle: str) -> Function | None:
        """The call that ends a thing which the caller owns."""
        return self.functions.get(f"gambol_destroy_{short(handle)}")

    def is_owned(self, name: str) -> bool:
        """Whether it is a handle that the caller destroys."""
        return name in self.handles and self.destroyer_of(name) is not None

    def is_opaque(self, kind: Type) -> bool:
        """Whether it is a callback or its context, or holds only those."""
        if kind.kind == "struct":
            return all(self.is_opaque(item.type) for item in self.structs[kind.name].fields)
        return kind.kind in ("callback", "void")

    def kind_of(self, name: str) -> Kind:
        tables: tuple[tuple[Kind, object], ...] = (
            ("void", name == "void"), ("scalar", name in SCALAR_SIZES), ("handle", name in self.handles),
            ("enum", name in self.enums), ("struct", name in self.structs),
            ("callback", name in self.callbacks))
        for kind, holds in tables:
            if holds:
                return kind
        raise HeaderError(f"unknown type '{name}'")


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


_DOC = r"(?P<doc>(?:\s*///(?!<).*\n)*)\s*"
_ASIDE = r"[ ]*(?:///<(?P<aside>.*))?"
_TYPE = r"(?P<const>const )?(?P<type>\w+)(?P<stars>\**)"
_FIELD = re.compile(_DOC + _TYPE + r"\s+(?P<names>[\w\s,\[\]]+);" + _ASIDE)
_MEMBER = re.compile(_DOC + r"(?P<name>\w+)(?: = (?P<value>\w+))?," + _ASIDE)
_PARAMETER = re.compile(r"(?P<optional>GAMBOL_OPTIONAL )?" + _TYPE + r" (?P<name>\w+)(?P<array>\[\])?")


def _doc(match: re.Match[str]) -> str:
    return " ".join(f"{match['doc'].replace('///', '')} {match.groupdict().get('aside') or ''}".split())


def _all(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches that make up the whole text."""
    matches, at = [], 0
    while text[at:].strip():
        match = pattern.match(text, at)
        if match is None:
            raise HeaderError(f"cannot read '{text[at:].strip().splitlines()[0]}'")
        matches.append(match)
        at = match.end()
    return matches


def _is_count(name: str) -> bool:
    return name in ("count", "capacity") or name.endswith("_count")


class _Reader:
    def __init__(self) -> None:
        self.header = Header()
        self.section = ""

    def read(self, text: str) -> Header:
        signature = r"\((?P<parameters>[^)]*)\);"
        forms = (
            (r"\s*// ---- (?P<name>[^.:\n]*).*", self.heading),
            (r"\s*//(?!/).*", lambda match: None),
            (_DOC + r"#define (?P<name>\w+) (?P<value>\w+)", self.constant),
            (_DOC + r"typedef uint64_t (?P<name>\w+);", self.handle),
            (_DOC + r"typedef (?P<base>u?int32_t) (?P<name>\w+);\s*enum \{(?P<body>[^}]*)\};", self.enum),
            (_DOC + r"typedef struct (?P<name>\w+) \{(?P<body>[^}]*)\} (?P=name);", self.struct),
            (_DOC + "typedef " + _TYPE + r" \(\*(?P<name>\w+)\)" + signature, self.callback),
            (_DOC + "GAMBOL_API " + _TYPE + r"\s+(?P<name>\w+)" + signature, self.function))
        while text.strip():
            for pattern, take in forms:
                if match := re.match(pattern, text):
                    take(match)
                    text = text[match.end():]
                    break
            else:
                raise HeaderError(f"cannot read the declaration at '{text.strip()[:200]}'")
        return self.header

    def type(self, match: re.Match[str], more_pointers: int = 0) -> Type:
        return Type(match["type"], self.header.kind_of(match["type"]), len(match["stars"]) + more_pointers,
                    match["const"] is not None)

    def heading(self, match: re.Match[str]) -> None:
        self.section = match["name"]

    def constant(self, match: re.Match[str]) -> None:
        value = int(match["value"].removesuffix("U"), 0)
        self.header.constants[match["name"]] = Constant(match["name"], value, _doc(match))

    def handle(self, match: re.Match[str]) -> None:
        self.header.handles[match["name"]] = Handle(match["name"], _doc(match))

    def enum(self, match: re.Match[str]) -> None:
        lines = _all(_MEMBER, match["body"])
        shared = os.path.commonprefix([line["name"] for line in lines]).rfind("_") + 1
        members: list[Member] = []
        for line in lines:
            following = members[-1].value + 1 if members else 0
            value = int(line["value"], 0) if line["value"] else following
            members.append(Member(line["name"], line["name"][shared:].lower(), value, _doc(line)))
        self.header.enums[match["name"]] = Enum(match["name"], match["base"], tuple(members), _doc(match))

    def struct(self, match: re.Match[str]) -> None:
        fields = []
        for line in _all(_FIELD, match["body"]):
            if line["stars"] and "," in line["names"]:
                raise HeaderError(f"{match['name']}: each pointer needs a line of its own")
            for declared in line["names"].split(","):
                name, _, length = declared.strip(" \n]").partition("[")
                fields.append(Field(name, self.type(line), _doc(line), int(length) if length else None))
        names = [item.name for item in fields]
        for at, item in enumerate(fields):
            counted = item.type.pointers > 0 and item.type.name not in ("char", "void")
            if counted and not any(map(_is_count, names[at + 1:at + 2])):
                raise HeaderError(f"{match['name']}.{item.name}: expected its count next")
            fields[at] = replace(item, count=names[at + 1] if counted else None,
                                 guard=f"has_{item.name}" if f"has_{item.name}" in names else None)
        self.header.structs[match["name"]] = Struct(match["name"], tuple(fields), _doc(match))

    def signature(self, match: re.Match[str]) -> Function:
        parts = []
        for text in match["parameters"].split(",") if match["parameters"] != "void" else []:
            parts += _all(_PARAMETER, " ".join(text.split()))
        parameters = []
        for at, part in enumerate(parts):
            is_array = part["array"] is not None
            counts = [later["name"] for later in parts[at + 1:] if _is_count(later["name"])]
            if is_array and not counts:
                raise HeaderError(f"{match['name']}: expected a count after '{part['name']}'")
            parameters.append(Parameter(part["name"], self.type(part, int(is_array)), is_array,
                                        part["optional"] is not None, counts[0] if is_array else None))
        return Function(match["name"], self.type(match), tuple(parameters), _doc(match), self.section)

    def callback(self, match: re.Match[str]) -> None:
        self.header.callbacks[match["name"]] = self.signature(match)

    def function(self, match: re.Match[str]) -> None:
        self.header.functions[match["name"]] = self.signature(match)


def parse(text: str) -> Header:
    """Reads declarations, with none of a header's guards round them."""
    return _Reader().read(text)


def load(path: Path = HEADER) -> Header:
    """Reads what lies between the braces of the header's `extern "C"`."""
    text = path.read_text(encoding="utf-8")
    return parse(text[text.index("// ---- "):text.rindex("#ifdef __cplusplus")])


if __name__ == "__main__":
    for title, table in vars(load()).items():
        print(f"{len(table)} {title}:", *table)
