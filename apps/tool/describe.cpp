#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "commands.hpp"
#include "gambol/level.hpp"
#include "gambol/wording.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gambol::tool {
namespace {

std::string_view name_of(Role role) {
    switch (role) {
        case Role::ground_movement:
            return "ground movement";
        case Role::air_movement:
            return "air movement";
        case Role::gravity:
            return "gravity";
    }
    return {};
}

std::string describe_cue(const Moveset& moveset, const Module& module, const Cue& cue) {
    std::vector<std::string> held;
    if (cue.move != Vec2{}) held.push_back(fmt::format("stick {},{}", cue.move.x, cue.move.y));
    for (const std::string& button : cue.buttons) held.push_back(moveset.button_for(module, button));
    if (held.empty()) held.emplace_back("nothing");
    return fmt::format("{} for {:.3g} s", fmt::join(held, " + "), cue.seconds);
}

std::string describe_state(const Moveset& moveset, const Module& module, const StateSettings& state) {
    constexpr std::array<std::pair<Traits, std::string_view>, 4> traits{
        {{airborne, "airborne"}, {attacking, "attacking"}, {intangible, "intangible"}, {resting, "resting"}}};
    std::string text = fmt::format("  state {}: priority {}", state.name, state.priority);
    for (const auto& [trait, name] : traits) {
        if ((state.traits & trait) != 0) text += fmt::format(", {}", name);
    }
    if (!state.trigger.empty()) text += ", on a press of " + moveset.button_for(module, state.trigger);
    if (state.demonstration.empty()) return text + '\n';

    std::vector<std::string> cues;
    for (const Cue& cue : state.demonstration) cues.push_back(describe_cue(moveset, module, cue));
    text += fmt::format("\n      Demonstration: {}", fmt::join(cues, ", then "));
    if (state.demonstration_slope != 0)
        text += fmt::format(", on a slope of {} deg", state.demonstration_slope);
    if (state.demonstration_wall != 0)
        text += fmt::format(", 3 m from a wall {} m high", state.demonstration_wall);
    return text + ".\n";
}

std::string with_unit(std::string_view number, const Property& property) {
    return symbol(property).empty() ? std::string(number) : fmt::format("{} {}", number, symbol(property));
}

std::string default_and_range(const Property& property) {
    switch (property.kind) {
        case PropertyKind::number:
            return with_unit(fmt::format("default {}, range {} to {}", property.initial, property.lowest,
                                         property.highest),
                             property);
        case PropertyKind::flag:
            return fmt::format("default {}; true or false", property.initial != 0);
        case PropertyKind::choice:
            return fmt::format("default {}; {}",
                               property.choices.at(static_cast<std::size_t>(property.initial)),
                               list_of(property.choices));
        case PropertyKind::button:
            return fmt::format("default {}; a button's name", property.choices.front());
        case PropertyKind::states:
            return "default none; a list of states";
        case PropertyKind::parts:
            return "default none; a list of names";
    }
    return {};
}

std::string describe_module(const Moveset& moveset, const Module& module) {
    std::string text = fmt::format("\n[{}] {}\n", module->name, module->summary);
    for (const Role role : module->roles) text += fmt::format("  role: {}\n", name_of(role));
    for (const auto& need : module->needs) text += fmt::format("  needs: {}\n", need.module->name);
    for (const auto& state : module->states) text += describe_state(moveset, module, state.settings);
    for (const auto& field : module->fields) {
        const Property& property = field.property;
        const std::string name = module->name + '.' + property.name;
        text += fmt::format("  {} = {}  ({})\n      {}\n", name, with_unit(*moveset.get_text(name), property),
                            default_and_range(property), property.meaning);
    }
    return text;
}

std::string describe_absent_modules(const Moveset& moveset) {
    std::string text;
    for (const Module& module : built_in_modules()) {
        if (moveset.holds(module)) continue;
        text += fmt::format("  {}: {}\n", module->name, module->summary);
    }
    return text.empty() ? text : "\nOther modules that a preset file can add:\n" + text;
}

/// The place changes nothing here. It is taken so that one set of options serves both describe and run.
Status check_place(const DescribeOptions& options) {
    if (options.at) {
        if (const auto at = read_vector("--at", *options.at, 1, largest_coordinate); !at) return at.error();
    }
    if (!options.level) return {};
    const Result<Level> level = load_level(*options.level, {.keep_sources = false});
    return level ? Status() : option_error("--level", level.error().message);
}

}  // namespace

Status describe(const DescribeOptions& options) {
    const Result<Moveset> moveset = read_moveset(options.preset);
    if (!moveset) return moveset.error();
    if (Status status = check_place(options); !status) return status;
    const Scale scale = moveset->scale();
    std::string text = fmt::format("preset: {}\nrate: {} ticks a second{}\nlength unit: {} m\nbuttons: {}\n",
                                   options.preset.name, scale.rate, scale.pinned ? ", pinned" : "",
                                   scale.length_unit, fmt::join(moveset->buttons(), ", "));
    for (const Module& module : moveset->modules()) text += describe_module(*moveset, module);
    return print(text + describe_absent_modules(*moveset));
}

}  // namespace gambol::tool
