"""Holds the header's parser to the compilers, and the library to the header: header_test.py LIBRARY"""

import ctypes
import random
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bindings" / "generate"))
import header  # noqa: E402

API = header.load()
LIBRARY = sys.argv[1]
SCALARS: dict[str, Any] = {"bool": ctypes.c_bool, "int32_t": ctypes.c_int32, "uint32_t": ctypes.c_uint32,
                           "uint64_t": ctypes.c_uint64, "double": ctypes.c_double}
RESULTS = {member.short: member.value for member in API.enums["gambol_result"].members}


def claims(pointer_size: int) -> str:
    """C that compiles only if every size, offset and value is as the parser says."""
    facts = [f"{name} == {constant.value}" for name, constant in API.constants.items()]
    facts += [f"{member.name} == {member.value}" for enum in API.enums.values() for member in enum.members]
    for name in API.structs:
        layout = API.layout(name, pointer_size)
        facts.append(f"sizeof({name}) == {layout.size}")
        facts += [f"offsetof({name}, {field}) == {offset}" for field, offset in layout.offsets.items()]
    lines = ["#include <stddef.h>", f'#include "{header.HEADER}"']
    return "\n".join(lines + [f'_Static_assert({fact}, "");' for fact in facts])


class Parser(unittest.TestCase):
    def test_agrees_with_the_compiler_on_both_sizes_of_pointer(self) -> None:
        for target, pointer_size, agrees in (("x86_64", 8, True), ("wasm32", 4, True), ("wasm32", 8, False)):
            command = ["clang", f"--target={target}", "-ffreestanding", "-fsyntax-only", "-xc", "-"]
            done = subprocess.run(command, input=claims(pointer_size), text=True, capture_output=True)
            self.assertEqual(done.returncode == 0, agrees, done.stderr)

    def test_links_counts_guards_and_comments(self) -> None:
        fields = {field.name: field for field in API.structs["gambol_field_settings"].fields}
        self.assertEqual((fields["points"].count, fields["range"].guard, fields["faces"].length),
                         ("point_count", "has_range", 6))
        self.assertEqual(fields["offset"].doc, "Usually the planet's radius.")
        events = API.functions["gambol_get_events"].parameters[1]
        self.assertEqual((events.count, events.optional, events.is_output), ("capacity", True, True))

    def test_refuses_what_it_cannot_read(self) -> None:
        for text in ("typedef union { int a; } gambol_u;", "GAMBOL_API void gambol_f(long a);",
                     "GAMBOL_API void gambol_f(const double a[]);",
                     "typedef struct gambol_s { double* a; } gambol_s;"):
            with self.assertRaises(header.HeaderError, msg=text):
                header.parse(text)


class Careless:
    """Calls every function with a mix of good, stale and missing arguments."""

    def __init__(self) -> None:
        self.library = ctypes.CDLL(LIBRARY)
        self.dice = random.Random(8)
        self.handles: dict[str, list[int]] = {name: [0] for name in API.handles}

    def handle(self, kind: str) -> int:
        if self.dice.random() < 0.9:
            return self.dice.choice(self.handles[kind][-2:])
        return self.dice.choice([self.dice.getrandbits(64), *(known[-1] for known in self.handles.values())])

    def number(self, kind: header.Type, is_count: bool = False) -> Any:
        scalar = API.scalar_of(kind)
        if kind.kind == "handle":
            return ctypes.c_uint64(self.handle(kind.name))
        if scalar == "double":
            return ctypes.c_double(self.dice.choice([0, 0.1, 1, 1, 1, -1, 1e300, float("nan")]))
        return SCALARS[scalar](self.dice.choice([0, 1, 1] if is_count else [0, 1, 1, 2, 300, -1]))

    def filled(self, kind: header.Type) -> Any:
        """One item with its defaults, or zeros. A struct's handles and one of its numbers are then chosen."""
        item = ctypes.create_string_buffer(API.layout(kind, 8).size)
        if kind.kind == "handle":
            return ctypes.pointer(self.number(kind))
        if filler := API.default_of(kind.name):
            self.library[filler.name](*[ctypes.c_uint64(0), item][-len(filler.parameters):])
        fields = API.structs[kind.name].fields if kind.kind == "struct" else ()
        for field in fields:
            is_number = field.type.kind == "enum" or field.type.name in SCALARS
            chosen = field.type.kind == "handle" or is_number and self.dice.random() < 1 / len(fields)
            if chosen and field.type.pointers == 0:
                value, offset = bytes(self.number(field.type)), API.layout(kind, 8).offsets[field.name]
                ctypes.memmove(ctypes.addressof(item) + offset, value, len(value))
        return item

    def argument(self, parameter: header.Parameter, counts: set[str | None]) -> Any:
        if parameter.type.pointers == 0:
            return self.number(parameter.type, parameter.name in counts)
        if self.dice.random() < 0.05 or parameter.type.name == "void":
            return None
        if parameter.type.is_text:
            return self.dice.choice([b"", b"plain", b"modern", b"arena", b"motor.height", b"hop", b"\xff"])
        return self.filled(parameter.type.pointee)

    def call(self, function: header.Function) -> int:
        counts = {parameter.count for parameter in function.parameters}
        arguments = [self.argument(parameter, counts) for parameter in function.parameters]
        result: int = self.library[function.name](*arguments)
        last = function.parameters[-1]
        if result == 0 and last.is_output and last.type.kind == "handle":
            self.handles[last.type.name].append(arguments[-1].contents.value)
        return result


class Library(unittest.TestCase):
    def test_exports_just_what_the_header_declares(self) -> None:
        listing = subprocess.check_output(["nm", "--dynamic", "--defined-only", LIBRARY], text=True)
        self.assertEqual({line.split()[-1] for line in listing.splitlines()}, set(API.functions))

    def test_answers_any_careless_call(self) -> None:
        careless = Careless()
        careless.library.gambol_last_error.restype = ctypes.c_char_p
        functions = [item for item in API.functions.values() if item.result.name == "gambol_result"]
        worked = set()
        for turn in range(300):
            for function in functions:
                ends = function.name.startswith(("gambol_destroy", "gambol_remove", "gambol_create_world"))
                if ends and turn % 20 != 0:
                    continue
                result = careless.call(function)
                self.assertIn(result, set(RESULTS.values()) - {RESULTS["busy"], RESULTS["no_memory"]})
                if result == RESULTS["ok"]:
                    worked.add(function.name)
                else:
                    self.assertRegex(careless.library.gambol_last_error(), f"^{function.name}: .".encode())
        self.assertGreater(len(worked), len(functions) / 2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
