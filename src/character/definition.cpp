#include "character/definition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

#include "character/columns.hpp"
#include "gambol/wording.hpp"
#include "properties/text.hpp"
#include "properties/values.hpp"

namespace gambol {
namespace {

// In seconds. A demonstration is expanded to an input for each tick.
constexpr double longest_demonstration = 600;

Status check_name(std::string_view place, std::string_view kind, std::string_view name) {
    if (is_snake_case(name)) return {};
    return Error{
        fmt::format("{}: {} cannot name a {}; expected lower-case letters, digits and underscores, "
                    "with a letter first",
                    place, in_quotes(name), kind)};
}

/// Also refuses a name that is already in `taken`, and then adds it.
Status check_new_name(std::string_view place, std::string_view kind, std::string_view name,
                      std::set<std::string_view>& taken) {
    if (taken.insert(name).second) return check_name(place, kind, name);
    return Error{
        fmt::format("{}: the {} '{}' is declared twice; each needs its own name", place, kind, name)};
}

Status check_property(std::string_view place, const Property& property) {
    if (property.kind == PropertyKind::button) {
        return check_button_name(place, property.choices.empty() ? "" : property.choices.front());
    }
    if (is_named(property.kind)) return {};
    if (property.kind == PropertyKind::choice) {
        const double last = static_cast<double>(property.choices.size()) - 1;
        if (property.choices.empty() || property.lowest != 0 || property.highest != last) {
            return Error{
                fmt::format("{}: expected at least one choice, and a range that counts them", place)};
        }
        std::set<std::string_view> taken;
        for (const std::string& choice : property.choices) {
            if (Status status = check_new_name(place, "choice", choice, taken); !status) return status;
        }
    }
    if (!(property.lowest <= property.highest)) {
        return Error{fmt::format("{}: the range from {} to {} is empty; expected the lowest value first",
                                 place, property.lowest, property.highest)};
    }
    const auto initial = checked_value(property, fmt::format("the default of {}", place), property.initial);
    return initial ? Status() : initial.error();
}

Status check_fields(const ModuleDefinition& module) {
    std::set<std::string_view> taken;
    for (const auto* fields : {&module.fields, &module.parts.fields}) {
        for (const auto& [property, offset] : *fields) {
            if (Status status = check_new_name(module.name, "property", property.name, taken); !status)
                return status;
            if (Status status = check_property(module.name + "." + property.name, property); !status)
                return status;
        }
    }
    return {};
}

std::size_t size_of(PropertyKind kind) {
    if (kind == PropertyKind::flag) return sizeof(bool);
    if (kind == PropertyKind::choice || kind == PropertyKind::parts) return sizeof(int);
    if (kind == PropertyKind::states) return sizeof(StateSet);
    return kind == PropertyKind::button ? sizeof(Button) : sizeof(double);
}

/// Only a definition that was filled in by hand, as a binding does, can fail this.
Status check_offsets(const ModuleDefinition& module) {
    bool inside = true;
    const auto check = [&](std::size_t offset, std::size_t size) {
        inside = inside && offset <= module.tuning.size() && size <= module.tuning.size() - offset;
    };
    for (const auto& field : module.fields) check(field.offset, size_of(field.property.kind));
    for (const auto& field : module.parts.fields)
        check(field.offset + (module.parts.most - 1) * module.parts.stride, size_of(field.property.kind));
    for (const auto& need : module.needs) check(need.offset, sizeof(Needed<std::byte>));
    for (const auto& link : module.links) check(link.offset, sizeof(StateLink));
    for (const auto& block : module.shared) check(block.offset, sizeof(Shared<std::byte>));
    if (inside) return {};
    return Error{fmt::format("{}: a field lies outside the tuning; expected it within its {} bytes",
                             module.name, module.tuning.size())};
}

Status check_demonstration(std::string_view place, const std::vector<Cue>& cues) {
    double seconds = 0;
    for (const Cue& cue : cues) {
        seconds += cue.seconds;
        const bool finite_stick = std::isfinite(cue.move.x) && std::isfinite(cue.move.y);
        if (cue.seconds > 0 && seconds <= longest_demonstration && finite_stick) continue;
        return Error{
            fmt::format("{}: the demonstration cannot be played; expected finite sticks, and cues of "
                        "over 0 s that last at most {} s together",
                        place, longest_demonstration)};
    }
    return {};
}

Status check_state(const ModuleDefinition& module, const ModuleDefinition::State& state) {
    const std::string place = fmt::format("state '{}' of {}", state.settings.name, module.name);
    const std::string& trigger = state.settings.trigger;
    if (state.run == nullptr) return Error{place + ": expected a hook that runs it"};
    const auto lends_it = [&](const auto& need) {
        return need.module && button_field(*need.module, trigger) != nullptr;
    };
    if (!trigger.empty() && button_field(module, trigger) == nullptr &&
        std::ranges::none_of(module.needs, lends_it)) {
        std::vector<std::string> buttons;
        for (const auto& [property, offset] : module.fields) {
            if (property.kind == PropertyKind::button) buttons.push_back(property.name);
        }
        return Error{place + ": its trigger is an " + unknown_name("button property", trigger, buttons)};
    }
    if (!trigger.empty() && state.can_start == nullptr) {
        return Error{place + ": it has a trigger but is never asked to start; expected a can_start hook"};
    }
    return check_demonstration(place, state.settings.demonstration);
}

Status check_states(const ModuleDefinition& module) {
    std::set<std::string_view> taken;
    for (const auto& state : module.states) {
        if (Status status = check_new_name(module.name, "state", state.settings.name, taken); !status)
            return status;
        if (Status status = check_state(module, state); !status) return status;
    }
    return {};
}

bool has_hooks_of(const ModuleDefinition& module, Role role) {
    if (role == Role::ground_movement) return module.run_speed != nullptr;
    if (role == Role::gravity) return module.apply_gravity != nullptr;
    return module.gravity != nullptr && module.begin_flight != nullptr && module.steer != nullptr &&
           module.apply_gravity != nullptr;
}

Status check_role(const ModuleDefinition& module, Role role) {
    const auto lacks = [&](std::string_view need) {
        return Error{fmt::format("{}: it fills {}, which needs {}", module.name, role_name(role), need)};
    };
    if (!has_hooks_of(module, role)) return lacks("all its hooks");
    if (role == Role::gravity) return {};
    if (module.states.empty()) return lacks("a state to fall back to");
    const bool in_air = role == Role::air_movement;
    if (((module.states.front().settings.traits & airborne) != 0) == in_air) return {};
    return lacks(in_air ? "a first state with the airborne trait"
                        : "a first state without the airborne trait");
}

}  // namespace

Status check_definition(const Module& module) {
    if (!module) return Error{"the module is null; expected one from make_module or find_module"};
    if (Status status = check_name("module", "module", module->name); !status) return status;
    if ((module->facings & any_facing) == 0) {
        return Error{module->name + ": it works with no body facing; expected at least one"};
    }
    for (const auto check : {check_fields, check_offsets, check_states}) {
        if (Status status = check(*module); !status) return status;
    }
    for (const Role role : module->roles) {
        if (Status status = check_role(*module, role); !status) return status;
    }
    return {};
}

Status check_button_name(std::string_view place, std::string_view name) {
    const auto is_among = [&](const auto& columns) { return std::ranges::count(columns, name) > 0; };
    if (!is_among(input_columns) && !is_among(outcome_columns)) {
        return check_name(place, "button", name);
    }
    return Error{fmt::format("{}: '{}' is a column of traces; a button needs another name", place, name)};
}

std::string_view role_name(Role role) {
    if (role == Role::ground_movement) return "the ground-movement role";
    return role == Role::air_movement ? "the air-movement role" : "the gravity role";
}

Result<std::size_t> locate_module(std::span<const Module> modules, std::string_view name) {
    const auto found = std::ranges::find(modules, name, &ModuleDefinition::name);
    if (found != modules.end()) return static_cast<std::size_t>(found - modules.begin());
    std::vector<std::string> names;
    for (const Module& module : modules) names.push_back(module->name);
    return Error{unknown_name("module", name, names)};
}

Result<FieldIndex> locate_field(std::span<const Module> modules, std::string_view property) {
    const std::size_t dot = property.find('.');
    if (dot == std::string_view::npos) {
        return Error{in_quotes(property) +
                     " is not a property; expected module.property, such as motor.height"};
    }
    const auto module = locate_module(modules, property.substr(0, dot));
    if (!module) return Error{in_quotes(property) + " is not in this moveset: " + module.error().message};

    const std::string_view name = property.substr(dot + 1);
    const ModuleDefinition& owner = *modules[*module];
    for (std::size_t field = 0; field < owner.fields.size(); ++field) {
        if (owner.fields[field].property.name == name) return FieldIndex{*module, field};
    }
    const std::string_view part = name.substr(0, name.find('.'));
    if (owner.parts.most > 0 && part != name && std::ranges::count(owner.parts.names, part) == 0) {
        const auto list = std::ranges::find(owner.fields, PropertyKind::parts,
                                            [](const auto& field) { return field.property.kind; });
        return Error{fmt::format("{}: {}. To add one, list it first: {} = [\"{}\", \"...\"]", owner.name,
                                 unknown_name("part", part, owner.parts.names), list->property.name, part)};
    }
    std::vector<std::string> names;
    for (const auto& field : owner.fields) names.push_back(field.property.name);
    return Error{owner.name + ": " + unknown_name("property", name, names)};
}

Result<Module> with_parts(const Module& module, std::string_view place, std::vector<std::string> names) {
    if (const auto rest = std::ranges::find(names, "..."); rest != names.end()) {
        std::vector<std::string> others = module->parts.names;
        std::erase_if(others, [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
        names.insert(names.erase(rest), others.begin(), others.end());
    }
    if (names.size() > module->parts.most)
        return Error{
            fmt::format("{}: {} are too many; the limit is {}", place, names.size(), module->parts.most)};

    const Module& origin = module->origin ? module->origin : module;
    auto filled = std::make_shared<ModuleDefinition>(*origin);
    filled->origin = origin;
    filled->parts.names = names;
    std::set<std::string_view> taken;
    for (std::size_t part = 0; part < names.size(); ++part) {
        if (Status status = check_new_name(place, "part", names[part], taken); !status) return status.error();
        for (ModuleDefinition::Field field : origin->parts.fields) {
            field.property.name = names[part] + '.' + field.property.name;
            field.offset += part * origin->parts.stride;
            filled->fields.push_back(std::move(field));
        }
    }
    return Module(std::move(filled));
}

void write_field(void* tuning, const ModuleDefinition::Field& field, double value) {
    const auto write = [&](auto typed) {
        std::memcpy(static_cast<std::byte*>(tuning) + field.offset, &typed, sizeof typed);
    };
    switch (field.property.kind) {
        case PropertyKind::number:
            return write(value);
        case PropertyKind::flag:
            return write(value != 0);
        case PropertyKind::choice:
        case PropertyKind::parts:
            return write(static_cast<int>(value));
        case PropertyKind::states:
            return;  // It has no number, and is filled in with the links.
        case PropertyKind::button:
            return write(Button{static_cast<std::uint8_t>(value)});
    }
}

const ModuleDefinition::Field* button_field(const ModuleDefinition& module, std::string_view name) {
    for (const auto& field : module.fields) {
        if (field.property.kind == PropertyKind::button && field.property.name == name) return &field;
    }
    return nullptr;
}

}  // namespace gambol
