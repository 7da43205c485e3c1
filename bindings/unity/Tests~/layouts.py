"""Prints a C program that prints each struct's name in C#, its size, and each field's offset and size."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "generate"))

from csharp_names import API, raw  # noqa: E402
from header import Type  # noqa: E402

print("#include <gambol/gambol.h>\n#include <stddef.h>\n#include <stdio.h>\nint main(void) {")
for name, struct in API.structs.items():
    print(f'printf("{raw(Type(name, "struct"))} %zu", sizeof({name}));')
    for field in struct.fields:
        print(f'printf(" %zu+%zu", offsetof({name}, {field.name}), sizeof((({name}*)0)->{field.name}));')
    print('printf("\\n");')
print("}")
