"""Writes the JavaScript package's raw layer from gambol.h: its types, and the code for each struct and call.

--exports prints the linker's list of those calls.
"""

from __future__ import annotations

import sys
from pathlib import Path

from header import Struct, short
from typescript_calls import api, exports
from typescript_layouts import layouts
from typescript_names import API, READ, USED, calls, camel, doc, item_type, required, shown, type_name

FOLDER = Path(__file__).resolve().parents[1] / "javascript" / "src" / "generated"


def struct_type(struct: Struct) -> str:
    given = struct.name not in READ
    lines = []
    for item in shown(struct):
        kind = item_type(item.type, item.name, given)
        optional = item.guard or (given and item.name not in required(struct.name))
        kind = f"ArrayLike<{kind}>" if item.count or item.length else kind
        lines.append(f"{doc(item.doc, '  ')}  {camel(item.name)}{'?' if optional else ''}: {kind};\n")
    return f"{doc(struct.doc)}export interface {type_name(struct.name)} {{\n{''.join(lines)}}}\n"


def types() -> str:
    text = ["/** What is left out has its default. */\n"
            "export type Given<Whole, Needed extends keyof Whole> = Partial<Whole> & Pick<Whole, Needed>;\n"]
    for handle in API.handles.values():
        branded = f"bigint & {{ readonly handleOf: '{short(handle.name)}' }}"
        text.append(f"/** A handle. 0n is none. */\nexport type {type_name(handle.name)} = {branded};\n")
    for enum in API.enums.values():
        names = " | ".join(repr(member.short) for member in enum.members)
        text.append(f"{doc(enum.doc)}export type {type_name(enum.name)} = {names};\n")
    return "".join(text + [struct_type(struct) for struct in API.structs.values() if struct.name in USED])


def constants() -> str:
    return "".join(f"{doc(item.doc)}export const {short(item.name).upper()} = {item.value};\n"
                   for item in API.constants.values())


def main() -> None:
    if sys.argv[1:] == ["--exports"]:
        print(*(f"_{call.name}" for call in calls()), "_malloc", "_free", sep="\n")
        return
    FOLDER.mkdir(exist_ok=True)
    for part in (types, layouts, api, exports, constants):
        text = f"// Written from gambol.h by bindings/generate/typescript.py.\n{part()}"
        (FOLDER / f"{part.__name__}.ts").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
