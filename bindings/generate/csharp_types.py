"""The C API's constants, enums, handles, structs and prototypes, as C#."""

from __future__ import annotations

from csharp_names import (API, FLEETING, block, camel, from_raw, is_settings, public, raw, spaced, summary,
                          to_raw)
from header import Enum, Field, Function, Struct, pascal, short

_SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"

# Only hand-written code fills these, so they have no class.
_WITHOUT_CLASS = ("gambol_host", "gambol_tick_hooks", "gambol_level_handles")
# Hand-written classes add their callbacks to these, and fill the fields named.
_BASES = {"gambol_state_settings": (), "gambol_module_settings": ("states", "memory_size")}


def constants() -> list[str]:
    lines = []
    for constant in API.constants.values():
        is_bits = constant.name.endswith(("_LAYER", "_LAYERS")) or short(constant.name) in (
            "jump", "crouch", "action")
        kind, value = ("uint", f"0x{constant.value:X}") if is_bits else ("int", str(constant.value))
        lines += [*summary(constant.doc), f"public const {kind} {pascal(constant.name)} = {value};"]
    return block("public static class Constants", lines)


def enum(of: Enum) -> list[str]:
    members = ["None = 0,"] if of.is_flags else []
    for member in of.members:
        members += [*summary(member.doc), f"{pascal(member.short)} = {member.value},"]
    head = f"public enum {public(of.name)}" + (" : uint" if of.is_flags else "")
    return [*summary(of.doc), *(["[Flags]"] if of.is_flags else []), *block(head, members)]


def _identifier(name: str) -> list[str]:
    return [*summary("A handle of one world. The default is none, and a stale one is refused."), _SEQUENTIAL,
            *block(f"public readonly struct {name} : IEquatable<{name}>", [
                "public readonly ulong Value;",
                "",
                f"public {name}(ulong value) => Value = value;",
                "",
                "public bool IsNone => Value == 0;",
                f"public bool Equals({name} other) => Value == other.Value;",
                f"public override bool Equals(object? obj) => obj is {name} other && Equals(other);",
                "public override int GetHashCode() => Value.GetHashCode();",
                f'public override string ToString() => $"{name}({{Value:X}})";',
                f"public static bool operator ==({name} left, {name} right) => left.Equals(right);",
                f"public static bool operator !=({name} left, {name} right) => !left.Equals(right);"])]


def handles() -> list[str]:
    return spaced(_identifier(public(name)) for name in API.handles
                  if not API.is_owned(name) and name not in FLEETING)


def _raw_field(field: Field, access: str) -> str:
    if field.length:
        return f"internal fixed {raw(field.type)} {camel(field.name)}[{field.length}];"
    return f"{access} {raw(field.type)} {camel(field.name)};"


def _is_given_to_c(struct: Struct) -> bool:
    return any(parameter.type.name == struct.name and parameter.type.const
               for function in API.functions.values() for parameter in function.parameters)


def _plain_field(struct: Struct, field: Field) -> list[str]:
    """A public field if C# lays it out as C does, or else a property over a private one."""
    name, inner = pascal(field.name), camel(field.name)
    if field.length:
        return [_raw_field(field, "internal")]
    if field.type.is_text:
        setter = f" set => {inner} = Blittable.Lasting(value);" if _is_given_to_c(struct) else ""
        getter = f"{'readonly ' if setter else ''}get => {from_raw(field.type, inner)};"
        accessors = f"{'' if setter else 'readonly '}string {name} {{ {getter}{setter} }}"
    elif field.type.name == "bool":
        accessors = f"bool {name} {{ readonly get => {inner} != 0; set => {inner} = Blittable.Byte(value); }}"
    else:
        return [*summary(field.doc), f"public {raw(field.type)} {name};"]
    return [_raw_field(field, "private"), *summary(field.doc), f"public {accessors}"]


def plain_struct(struct: Struct) -> list[str]:
    fields = [line for field in struct.fields for line in _plain_field(struct, field)]
    return [*summary(struct.doc), _SEQUENTIAL,
            *block(f"public unsafe partial struct {public(struct.name)}", fields)]


def raw_struct(struct: Struct) -> list[str]:
    return [_SEQUENTIAL, *block(f"internal unsafe struct Raw{public(struct.name)}",
                                (_raw_field(field, "internal") for field in struct.fields))]


def _settings_fields(struct: Struct) -> list[Field]:
    by_hand = _BASES.get(struct.name, ())
    return [field for field in struct.own_fields
            if field.name not in by_hand and not API.is_opaque(field.type)]


def _settings_property(field: Field) -> list[str]:
    kind = "string" if field.type.is_text else public(field.type.name)
    kind += "[]" if field.count or field.length else ""
    return [*summary(field.doc), f"public {kind}? {pascal(field.name)} {{ get; set; }}"]


def _settings_copy(struct: Struct, field: Field) -> list[str]:
    """The lines that put a property into `raw`, if it is set."""
    name, target, value = pascal(field.name), f"raw.{camel(field.name)}", camel(field.name)
    place = f"{public(struct.name)}.{name}"
    nested = is_settings(field.type.name)
    if nested and not field.count and not field.guard:
        return [f"{target} = ({name} ?? {public(field.type.name)}.Unset).ToRaw(world, scratch);"]
    if field.length:
        lines = [f'Blittable.Fill({target}, {field.length}, {value}, "{place}");']
    elif field.count and nested:
        lines = [f"{target} = scratch.Allocate<{raw(field.type.pointee)}>({value}.Length);",
                 f"for (int at = 0; at < {value}.Length; ++at) {target}[at] = "
                 f'Require.Given({value}[at], "{place}").ToRaw(world, scratch);']
    elif field.count:
        lines = [f"{target} = scratch.Copy({value});"]
    elif nested:
        lines = [f"{target} = {value}.ToRaw(world, scratch);"]
    else:
        lines = [f"{target} = {to_raw(field.type, value, place)};"]
    if field.count:
        lines.append(f"raw.{camel(field.count)} = (uint){value}.Length;")
    if field.guard:
        lines.append(f"raw.{camel(field.guard)} = 1;")
    head = f"if ({name} is {{ }} {value})"
    return [f"{head} {lines[0]}"] if len(lines) == 1 else block(head, lines)


def settings_class(struct: Struct) -> list[str]:
    if struct.name in _WITHOUT_CLASS:
        return []
    name, fields = public(struct.name), _settings_fields(struct)
    body = [f"Raw{name} raw = default;"]
    if default := API.default_of(struct.name):
        world = "world, " if len(default.parameters) > 1 else ""
        body.append(f"Calls.Check(Native.{default.name}({world}&raw));")
    body += [line for field in fields for line in _settings_copy(struct, field)]
    is_part = any(field.type.name == struct.name and not field.count and not field.guard
                  for other in API.structs.values() for field in other.fields)
    members = spaced([
        [f"internal static readonly {name} Unset = new {name}();"] if is_part else [],
        [line for field in fields for line in _settings_property(field)],
        block(f"internal Raw{name} ToRaw(ulong world, Scratch scratch)", [*body, "return raw;"])])
    kind = "abstract" if struct.name in _BASES else "sealed"
    doc = "" if struct.name in _BASES else struct.doc
    return [*summary(f"{doc} What is left null takes its default.".strip()),
            *block(f"public {kind} unsafe partial class {name}", members)]


def _signature(function: Function, name: str) -> str:
    parameters = ", ".join(f"{raw(item.type)} {camel(item.name)}" for item in function.parameters)
    return f"{raw(function.result)} {name}({parameters});"


def native() -> list[str]:
    """Everything that crosses is blittable, so no runtime copies or converts anything."""
    callbacks = (["[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
                  f"internal delegate {_signature(callback, callback.name)}"]
                 for callback in API.callbacks.values())
    functions = (["[DllImport(File, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
                  f"internal static extern {_signature(function, function.name)}"]
                 for function in API.functions.values())
    members = spaced([['private const string File = "gambol_c";'], *callbacks, *functions])
    return spaced([*(raw_struct(struct) for struct in API.structs.values() if is_settings(struct.name)),
                   block("internal static unsafe class Native", members)])
