"""Safe methods for the C API's functions: spans for arrays, results for outputs, exceptions for errors."""

from __future__ import annotations

from dataclasses import dataclass, field

from csharp_names import (API, FLEETING, block, camel, from_raw, is_settings, public, raw, spaced, summary,
                          to_raw)
from header import Function, Parameter, pascal, short

# These take callbacks, or need more than their signatures say. The last two are for C++.
_HAND_WRITTEN = ("last_error", "version", "check_version", "has_io", "create_world", "advance",
                 "create_module", "add_level", "set_progress", "native_world", "create_native_module")

# Where the rules below would give a poor class or name.
_PLACES = {"named_conventions": ("Conventions", "Named"), "create_moveset": ("Moveset", "FromPreset"),
           "copy_moveset": ("Moveset", "Copy"), "load_preset": ("Moveset", "Load"),
           "load_preset_text": ("Moveset", "Parse"), "moveset_text": ("Moveset", "ToText"),
           "load_mesh": ("CollisionMesh", "Load"), "load_level": ("Level", "Load"),
           "load_level_bytes": ("Level", "FromBytes"), "level_bytes": ("Level", "ToBytes"),
           "create_level_mesh": ("Level", "CreateMesh"), "body_of_host": ("HostBody", "IdOf")}

# What the header says only in its comments.
_MAY_BE_NONE = (("add_subject_camera", "settings"), ("set_camera_moveset", "settings"),
                ("create_controls", "moveset"), ("controls_retune", "moveset"))


def _place(function: Function) -> tuple[str, str, Parameter | None]:
    """The class, the method's name, and the parameter that becomes `this`."""
    name = short(function.name)
    selves = [item for item in function.parameters
              if item.type.pointers == 0 and (API.is_owned(item.type.name) or item.type.name in FLEETING)]
    this = next((item for item in selves if name.startswith(f"{item.name}_")), selves[0] if selves else None)
    if name in _PLACES:
        return (*_PLACES[name], this)
    if this:
        return public(this.type.name), pascal(name.removeprefix(f"{this.name}_")), this
    if function.is_default:
        return public(function.parameters[0].type.name), "Default", None
    return "Library", pascal(name), None


@dataclass
class _Method:
    """Gathers the parts of one method, a parameter at a time."""

    function: Function
    this: Parameter | None
    parameters: list[tuple[str, str]] = field(default_factory=list)  # Each with its default, if it has one.
    before: list[str] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    arguments: dict[str, str] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    results: list[tuple[str, str, str]] = field(default_factory=list)  # Type, name and value.

    def take(self, item: Parameter) -> None:
        if item is self.this:
            self.arguments[item.name] = "Id"
            self.kept += ["this"] if API.is_owned(item.type.name) else []
        elif item.is_array:
            self.take_array(item)
        elif item.is_output:
            self.take_output(item)
        elif item.type.pointers == 0 or item.type.is_text:
            self.take_value(item)
        else:
            self.take_pointer(item)

    def take_value(self, item: Parameter) -> None:
        name = camel(item.name)
        kind = "string" if item.type.is_text else public(item.type.name)
        value = to_raw(item.type, name, name)
        optional = item.optional or (short(self.function.name), item.name) in _MAY_BE_NONE
        if optional:
            value = f"{name} is null ? {'null' if item.type.is_text else '0'} : {value}"
        self.parameters.append((f"{kind}{'?' if optional else ''} {name}", "null" if optional else ""))
        self.arguments[item.name] = value
        self.kept += [name] if API.is_owned(item.type.name) else []

    def take_pointer(self, item: Parameter) -> None:
        name, kind, copy = camel(item.name), public(item.type.name), f"raw{pascal(item.name)}"
        self.parameters.append((f"{kind}? {name}", "null") if item.optional else (f"{kind} {name}", ""))
        if is_settings(item.type.name):
            self.before.append(f'Raw{kind} {copy} = Require.Given({name}, "{name}").ToRaw(Id, scratch);')
            self.arguments[item.name] = f"&{copy}"
            self.kept.append(name)
        elif item.optional:
            self.before.append(f"{kind} {copy} = {name}.GetValueOrDefault();")
            self.arguments[item.name] = f"{name}.HasValue ? &{copy} : null"
        else:
            self.arguments[item.name] = f"&{name}"

    def take_output(self, item: Parameter) -> None:
        name, kind = camel(item.name), item.type.pointee
        if self.function.reads_first(item):
            self.parameters.append((f"ref {public(kind.name)} {name}", ""))
            self.pin(item, f"&{name}")
            return
        self.before.append(f"{raw(kind)} {name} = default;")
        self.arguments[item.name] = f"&{name}"
        self.results.append((public(kind.name), pascal(item.name), from_raw(kind, name)))

    def take_array(self, item: Parameter) -> None:
        name, kind, copy = camel(item.name), public(item.type.name), f"raw{pascal(item.name)}"
        span = f"{'Span' if item.is_output else 'ReadOnlySpan'}<{kind}> {name}"
        self.parameters.append((span, "default" if item.optional else ""))
        if is_settings(item.type.name) or API.is_owned(item.type.name):
            each = to_raw(item.type, f"{name}[at]", name)
            if is_settings(item.type.name):
                each = f'Require.Given({each}, "{name}").ToRaw(Id, scratch)'
            self.before += [f"var {copy} = scratch.Allocate<{raw(item.type.pointee)}>({name}.Length);",
                            f"for (int at = 0; at < {name}.Length; ++at) {copy}[at] = {each};"]
            self.arguments[item.name] = copy
        else:
            self.pin(item, name)
        assert item.count
        first = next(other for other in self.function.parameters if other.count == item.count)
        if first is item:
            self.arguments[item.count] = f"(uint){name}.Length"
            return
        check = f'Require.Length({name}.Length, "{name}", {camel(first.name)}.Length, "{first.name}");'
        self.before.append(f"if (!{name}.IsEmpty) {check}" if item.optional else check)

    def pin(self, item: Parameter, what: str) -> None:
        pinned = f"pinned{pascal(item.name)}"
        # A bool is one byte in memory, but P/Invoke is told of bytes, or it would widen them.
        is_flags = item.type.name == "bool"
        self.arguments[item.name] = f"(byte*){pinned}" if is_flags else pinned
        self.pins.append(f"fixed ({'bool*' if is_flags else raw(item.type)} {pinned} = {what})")

    def take_all(self, items: tuple[Parameter, ...]) -> None:
        for item in items:
            if item.name not in self.arguments:
                self.take(item)

    def call(self, **more: str) -> list[str]:
        values = self.arguments | more
        arguments = ", ".join(values[item.name] for item in self.function.parameters)
        line = f"Calls.Check(Native.{self.function.name}({arguments}));"
        return [*self.pins, f"    {line}"] if self.pins else [line]

    def write(self, result: str, name: str, calls: list[str], ending: list[str]) -> list[str]:
        body = [*self.before, *calls, *(f"GC.KeepAlive({kept});" for kept in self.kept), *ending]
        if any("scratch" in line for line in body):
            body.insert(0, "using var scratch = Scratch.Open();")
        if not self.this:
            body.insert(0, "Library.CheckVersion();")
        head = f"public {'' if self.this else 'static '}{result}"
        is_figure = name.startswith("Get") and result in ("ulong", "double")
        if not self.parameters and (is_figure or name == "Default"):
            lines = block(f"{head} {name.removeprefix('Get')}", block("get", body))
        else:
            lines = block(f"{head} {name}({self.declared()})", body)
        return [*summary(self.function.doc), *lines]

    def declared(self) -> str:
        """C# lets only the last parameters have defaults."""
        needed = max((at for at, (_, default) in enumerate(self.parameters) if not default), default=-1)
        return ", ".join(f"{text} = {default}" if at > needed else text
                         for at, (text, default) in enumerate(self.parameters))


def _single(function: Function, name: str, this: Parameter | None) -> list[str]:
    method = _Method(function, this)
    method.take_all(function.parameters)
    if len(method.results) > 1:
        result = f"({', '.join(f'{kind} {name}' for kind, name, _ in method.results)})"
        ending = [f"return ({', '.join(value for _, _, value in method.results)});"]
    elif method.results:
        result, ending = method.results[0][0], [f"return {method.results[0][2]};"]
    else:
        result, ending = "void", []
    return method.write(result, name, method.call(), ending)


def _new_list(function: Function, name: str, this: Parameter | None) -> list[str]:
    """Counts the items, and then gives a new array or string of them."""
    method, items = _Method(function, this), function.parameters[-3]
    method.take_all(function.parameters[:-3])
    kind = "IntPtr" if items.type.pointee.is_text else raw(items.type.pointee)
    calls = ["uint count;", *method.call(**{items.name: "null", "capacity": "0", "count": "&count"}),
             f"var items = new {kind}[count];"]
    method.pins.append(f"fixed ({kind}* pinned = items)")
    pointer = "(byte**)pinned" if items.type.pointee.is_text else "pinned"
    calls += method.call(**{items.name: pointer, "capacity": "count", "count": "&count"})
    if items.type.pointee.is_text:
        return method.write("string[]", name, calls, ["return Blittable.Interned(items);"])
    if items.type.name == "char":
        return method.write("string", name, calls, ["return Blittable.Decode(items);"])
    return method.write(f"{kind}[]", name, calls, ["return items;"])


def _filled_list(function: Function, name: str, this: Parameter | None) -> list[str]:
    """Fills the caller's span, and so makes no garbage."""
    method, items = _Method(function, this), function.parameters[-3]
    if items.type.name == "char":
        return []
    method.take_all(function.parameters[:-1])
    method.parameters[-1] = (method.parameters[-1][0], "")
    calls = ["uint count;", *method.call(count="&count")]
    lines = method.write("int", name, calls, ["return (int)count;"])
    note = "/// <returns>How many items there are. An empty span only counts them.</returns>"
    at = len(summary(function.doc))
    return [*lines[:at], note, *lines[at:]]


def _is_generated(function: Function) -> bool:
    name = short(function.name)
    fills_settings = function.is_default and is_settings(function.parameters[-1].type.name)
    return not (name in _HAND_WRITTEN or name.startswith("destroy_") or fills_settings)


def _owner(handle: str) -> list[list[str]]:
    destroyer = API.destroyer_of(handle)
    assert destroyer
    return [[f"internal {public(handle)}(ulong id) : base(id) {{ }}"],
            [f"private protected override Result Destroy(ulong id) => Native.{destroyer.name}(id);"]]


def _head(name: str) -> str:
    if any(public(handle) == name for handle in API.handles if API.is_owned(handle)):
        return f"public sealed unsafe partial class {name} : Owned"
    if name in map(public, FLEETING):
        return f"public readonly unsafe ref partial struct {name}"
    return f"public {'static unsafe partial class' if name == 'Library' else 'unsafe partial struct'} {name}"


def methods() -> list[str]:
    classes = {public(handle): _owner(handle) for handle in API.handles if API.is_owned(handle)}
    for handle in FLEETING:
        classes[public(handle)] = [["private readonly ulong Id;"],
                                   [f"internal {public(handle)}(ulong id) => Id = id;"]]
    for function in filter(_is_generated, API.functions.values()):
        owner, name, this = _place(function)
        is_list = any(item.name == "capacity" for item in function.parameters)
        writers = (_new_list, _filled_list) if is_list else (_single,)
        classes.setdefault(owner, []).extend(write(function, name, this) for write in writers)
    return spaced(block(_head(name), spaced(members)) for name, members in classes.items())
