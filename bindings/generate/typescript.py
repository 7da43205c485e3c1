"""Writes the JavaScript package's raw layer from gambol.h: its types, and a description of each struct and
call for src/codecs.ts and src/marshal.ts to act on. --exports prints the linker's list of those calls."""

from __future__ import annotations

import re
import sys
from pathlib import Path

import header
from header import Field, Function, Parameter, Struct, Type, short

FOLDER = Path(__file__).resolve().parents[1] / "javascript" / "src" / "generated"
POINTER_SIZE = 4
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
# A misspelt key is refused, but for in these: an engine's own objects stand for them, and hold more.
OPEN = ("vec2", "vec3", "quat", "box", "pose", "host_body", "shot", "view", "subject")
# JavaScript's bitwise operators give signed numbers, which these take too.
MASKS = ("layers", "collides_with", "categories", "buttons")
# A call reads these before it writes them.
IN_AND_OUT = ("gambol_loose_body", "gambol_cap")
SCALARS = {"bool": "boolean", "char": "uint8", "uint8_t": "uint8", "int32_t": "int32", "uint32_t": "uint32",
           "float": "float32", "double": "float64", "uint64_t": "uint64"}
WASM_TYPES = {"double": "d", "uint64_t": "j"}
PURE = "/* @__PURE__ */"


def pascal(name: str) -> str:
    return short(name).title().replace("_", "")


def camel(name: str) -> str:
    return short(name)[0] + pascal(name)[1:]


def type_name(name: str) -> str:
    """A handle that a class owns leaves the plain name to it. `Object` and `Event` are taken."""
    if name in API.handles and API.destroyer_of(name):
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


def is_default(call: Function) -> bool:
    return call.name.startswith("gambol_default_")


PARAMETERS = [item for call in calls() if not is_default(call) for item in call.parameters]
USED = set().union(*(structs_in(item.type) for item in PARAMETERS))
READ = set().union(*(structs_in(item.type) for item in PARAMETERS if item.is_output))


def required(struct: str) -> list[str]:
    return REQUIRED.get(short(struct), "").split()


def shown(struct: Struct) -> list[Field]:
    implied = {name for item in struct.fields for name in (item.count, item.guard)}
    return [item for item in struct.fields if item.name not in implied and item.name not in HIDDEN_FIELDS]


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


def struct_codec(struct: Struct) -> str:
    layout = API.layout(struct.name, POINTER_SIZE)
    fields = []
    for item in shown(struct):
        at, inner = layout.offsets[item.name], codec(item.type, item.name)
        if item.count:
            inner = f"{PURE} c.list({inner})"
        elif item.length:
            inner = f"{PURE} c.row({inner}, {item.length})"
        elif item.guard:
            inner = f"{PURE} c.guarded({inner}, {layout.offsets[item.guard] - at})"
        fields.append(f"{camel(item.name)}: [{at}, {inner}]")
    options = [f"required: {[camel(key) for key in required(struct.name)]}"] if required(struct.name) else []
    if short(struct.name) in OPEN:
        options.append("open: true")
    if default := API.default_of(struct.name):
        options.append(f"{'defaultsIn' if len(default.parameters) == 2 else 'defaults'}: '{default.name}'")
    elif struct.name == "gambol_quat":
        options.append("fill: c.fillIdentity")
    return (f"export const {camel(struct.name)} = {PURE} c.struct<t.{type_name(struct.name)}>({layout.size}, "
            f"{{ {', '.join(fields)} }}, {{ {', '.join(options)} }});\n")


def layouts() -> str:
    text = ["import * as c from '../codecs.js';\nimport type * as t from './types.js';\n"]
    for enum in API.enums.values():
        if any(member.value != (1 << at if enum.is_flags else at) for at, member in enumerate(enum.members)):
            raise header.HeaderError(f"{enum.name}: expected its values in order, with no gap")
        names = [member.short for member in enum.members]
        text.append(f"export const {camel(enum.name)} = {PURE} c.{'flags' if enum.is_flags else 'choice'}"
                    f"({names} as const);\n")
    return "".join(text + [struct_codec(struct) for struct in API.structs.values() if struct.name in USED])


def passing(item: Parameter) -> str:
    """How a parameter travels: a function of src/marshal.ts."""
    if item.is_array:
        if item.count == "capacity":
            return "listOut"
        return "arrayOut" if item.is_output else "array"
    if item.is_output:
        return "inOut" if item.type.name in IN_AND_OUT else "out"
    return "reference" if item.type.pointers and not item.type.is_text else "value"


def call_text(call: Function) -> str:
    """Outputs become the result. A count goes with its array, and is an argument only for an output's."""
    given, results, steps = [], [], []
    counts = {item.count: item for item in reversed(call.parameters) if item.is_array}
    for item in call.parameters:
        if "capacity" in counts and item.name in ("capacity", "count"):
            continue
        name, how = camel(item.name), passing(item)
        inner = codec(item.type, item.name)
        if item.name in counts and not counts[item.name].is_output:
            steps.append(f"{name}: c.count")
            continue
        inner = inner if inner.startswith("c.") else f"l.{inner}"
        optional = item.optional and not item.is_output
        step = f"{PURE} c.{how}({inner})"
        steps.append(f"{name}: {f'{PURE} c.optional({step})' if optional else step}")
        if how in ("value", "reference", "array", "inOut"):
            kind = item_type(item.type, item.name, True)
            kind = f"ArrayLike<{kind}>" if item.is_array else kind
            given.append(f"{name}: {kind}{' | undefined' if optional else ''}")
        if item.is_output:
            kind = item_type(item.type, item.name, False)
            is_bytes = item.type.name in ("char", "uint8_t") and not item.type.const
            results.append("Uint8Array" if is_bytes else f"{kind}[]" if item.is_array else kind)
    result = "void" if not results else results[0] if len(results) == 1 else f"[{', '.join(results)}]"
    return (f"{doc(call.doc)}export const {camel(call.name)} = "
            f"{PURE} c.call<({', '.join(given)}) => {result}>('{call.name}', {{ {', '.join(steps)} }});\n")


def wasm_type(kind: Type) -> str:
    is_value = kind.pointers == 0 and kind.kind != "callback"
    return WASM_TYPES.get(API.scalar_of(kind), "i") if is_value else "i"


def wasm_signature(call: Function) -> str:
    """As a TypeScript function, of the numbers that cross into WebAssembly."""
    def crossing(kind: Type) -> str:
        return "void" if kind == Type("void", "void") else "bigint" if wasm_type(kind) == "j" else "number"
    parameters = ", ".join(f"{camel(item.name)}: {crossing(item.type)}" for item in call.parameters)
    return f"({parameters}) => {crossing(call.result)}"


def api() -> str:
    text = [call_text(call) for call in calls()
            if call.result.name == "gambol_result" and not is_default(call)]
    for callback in API.callbacks.values():
        letters = "".join(wasm_type(item.type) for item in callback.parameters)
        result = "" if callback.result.kind == "void" else wasm_type(callback.result)
        text.append(f"export const {camel(callback.name)}Callback = "
                    f"{PURE} callback<{wasm_signature(callback)}>('{letters}', '{result}');\n")
    body = "".join(text)
    declared = {"Given", *map(type_name, (*API.handles, *API.enums, *USED))}
    imported = ", ".join(sorted(declared.intersection(re.findall(r"\w+", body))))
    return ("import { callback } from '../callbacks.js';\nimport * as c from '../marshal.js';\n"
            f"import * as l from './layouts.js';\nimport type {{ {imported} }} from './types.js';\n{body}")


def exports() -> str:
    lines = "".join(f"  {call.name}: {wasm_signature(call)};\n" for call in calls())
    return f"export interface Exports {{\n{lines}}}\n"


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
