"""A function for each call of the C API, on top of src/marshal.ts, and the module's own exports."""

from __future__ import annotations

import re

from header import Function, Parameter, Type
from typescript_names import API, PURE, USED, calls, camel, cast, codec, doc, is_wrapped, item_type, type_name

WASM_TYPES = {"double": "d", "uint64_t": "j"}


class CallText:
    """One call as a function. Outputs become its result, and failures throw.

    A count goes with its array, and is an argument only for an output's.
    """

    def __init__(self, call: Function) -> None:
        self.call, self.name = call, camel(call.name)
        self.world = "world" if call.parameters[0].name == "world" else "0n"
        self.given: list[str] = []
        self.before: list[str] = []
        self.passed: list[str] = []
        self.results: dict[str, str] = {}  # The type of each expression.
        self.listed = next((item for item in call.parameters if item.count == "capacity"), None)
        counted = {item.count for item in call.parameters if item.is_array and not item.is_output}
        for item in call.parameters:
            if self.listed and (item is self.listed or item.name in ("capacity", "count")):
                continue
            if item.name in counted:
                self.passed.append(camel(item.name))
            elif item.is_output:
                self.take_output(item, is_counted=item.count in counted)
            else:
                self.passed.append(self.take_input(item))

    @staticmethod
    def codec(item: Parameter) -> str:
        inner = codec(item.type, item.name)
        return inner if inner.startswith("c.") else f"l.{inner}"

    def take_input(self, item: Parameter) -> str:
        """Gives the expression that is passed."""
        name, inner = camel(item.name), self.codec(item)
        place = f"'{self.name}: {name}'"
        unless_missing = f"{name} === undefined ? 0 : " if item.optional else ""
        kind = item_type(item.type, item.name, True)
        kind = f"ArrayLike<{kind}>" if item.is_array else kind
        self.given.append(f"{name}: {kind}{' | undefined' if item.optional else ''}")
        if item.count:
            count = camel(item.count)
            self.before.append(f"const {count} = {unless_missing}c.lengthOf({name}, {place});")
            return f"{unless_missing}c.writeArray({inner}, {name}, {count}, {self.world}, {place})"
        if item.type.pointers and not item.type.is_text:
            return f"{unless_missing}c.reference({inner}, {name}, {self.world}, {place})"
        if item.type.name == "gambol_world":
            return name  # No user gives this.
        return f"{unless_missing}{inner}.pass({name}, {place})"

    def take_output(self, item: Parameter, is_counted: bool) -> None:
        at, inner, kind = f"{camel(item.name)}At", self.codec(item), item_type(item.type, item.name, False)
        if item.count:
            count = camel(item.count)
            checked = count if is_counted else f"c.uint32.pass({count}, '{self.name}: {count}')"
            room = f"c.allocate({inner}.size * {checked})"
            self.results[f"c.readArray({inner}, {at}, {count})"] = f"{kind}[]"
        else:
            room = self.take_input(item) if self.call.reads_first(item) else f"c.allocate({inner}.size)"
            self.results[cast(f"{inner}.read({at})", item.type)] = kind
        self.before.append(f"const {at} = {room};")
        self.passed.append(at)

    def with_list(self, item: Parameter) -> tuple[str, list[str], str]:
        """What stands before the function, its last statements, and its result's type."""
        is_bytes = item.type.name in ("char", "uint8_t") and not item.type.const
        lister = f"listOfBytes('{self.name}')" if is_bytes else f"listOf({self.codec(item)}, '{self.name}')"
        kind = "Uint8Array" if is_bytes else f"{item_type(item.type, item.name, False)}[]"
        call = f"c.wasm().{self.call.name}({', '.join([*self.passed, 'at, capacity, countAt'])})"
        return (f"const {self.name}List = {PURE} c.{lister};\n",
                [f"return {self.name}List((at, capacity, countAt) => {call}) as {kind};"], kind)

    def with_outputs(self) -> tuple[str, list[str], str]:
        """Likewise."""
        lines = [f"c.check(c.wasm().{self.call.name}({', '.join(self.passed)}), '{self.name}');"]
        if not self.results:
            return "", lines, "void"
        values, kinds = (", ".join(parts) if len(parts) == 1 else f"[{', '.join(parts)}]"
                         for parts in (list(self.results), list(self.results.values())))
        return "", [*lines, f"return {values};"], kinds

    def __str__(self) -> str:
        head, last, kind = self.with_list(self.listed) if self.listed else self.with_outputs()
        lines = self.before + last
        if self.listed or re.search(r"c\.(allocate|reference|writeArray|text\.pass)\(", "".join(lines)):
            lines = ["const marked = c.mark();", "try {", *(f"  {line}" for line in lines),
                     "} finally {", "  c.release(marked);", "}"]
        body = "".join(f"  {line}\n" for line in lines)
        return (f"{head}{doc(self.call.doc)}"
                f"export function {self.name}({', '.join(self.given)}): {kind} {{\n{body}}}\n")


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
    text = [str(CallText(call)) for call in calls() if is_wrapped(call)]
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
