#include "io/module_words.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "gambol/wording.hpp"
#include "properties/values.hpp"

namespace gambol {
namespace {

constexpr auto named_traits = std::to_array<std::pair<Traits, std::string_view>>({
    {airborne, "airborne"},
    {attacking, "attacking"},
    {intangible, "intangible"},
    {resting, "resting"},
    {ground_or_air, "ground_or_air"},
    {flying, "flying"},
    {invulnerable, "invulnerable"},
    {hands_full, "hands_full"},
    {pounding, "pounding"},
    {ramming, "ramming"},
    {submerged, "submerged"},
    {ducking, "ducking"},
    {striking, "striking"},
    {walking, "walking"},
});

std::string cue_text(const Moveset& moveset, const Module& module, const Cue& cue) {
    std::vector<std::string> held;
    if (cue.move != Vec2{}) held.push_back(fmt::format("stick {},{}", cue.move.x, cue.move.y));
    for (const std::string& button : cue.buttons) held.push_back(moveset.button_for(module, button));
    if (held.empty()) held.emplace_back("nothing");
    return fmt::format("{} for {:.3g} s", fmt::join(held, " + "), cue.seconds);
}

}  // namespace

std::string_view name_of(Role role) {
    if (role == Role::ground_movement) return "ground movement";
    return role == Role::air_movement ? "air movement" : "gravity";
}

std::vector<std::string> trait_names(Traits traits) {
    std::vector<std::string> names;
    for (const auto& [trait, name] : named_traits) {
        if ((traits & trait) != 0) names.emplace_back(name);
    }
    return names;
}

std::string demonstration_text(const Moveset& moveset, const Module& module, const StateSettings& state) {
    if (state.demonstration.empty()) return {};
    std::vector<std::string> cues;
    for (const Cue& cue : state.demonstration) cues.push_back(cue_text(moveset, module, cue));
    std::string text = fmt::format("{}", fmt::join(cues, ", then "));
    if (state.demonstration_slope != 0)
        text += fmt::format(", on a slope of {} deg", state.demonstration_slope);
    if (state.demonstration_wall != 0)
        text += fmt::format(", 3 m from a wall {} m high", state.demonstration_wall);
    return text;
}

std::string with_unit(std::string_view value, const Property& property) {
    return symbol(property).empty() ? std::string(value) : fmt::format("{} {}", value, symbol(property));
}

std::string default_text(const Property& property) {
    if (!is_named(property.kind)) return write_value(property, property.initial);
    return property.kind == PropertyKind::button ? property.choices.front() : "none";
}

std::string range_text(const Property& property) {
    switch (property.kind) {
        case PropertyKind::number:
            return fmt::format("{} to {}", property.lowest, property.highest);
        case PropertyKind::flag:
            return "true or false";
        case PropertyKind::choice:
            return list_of(property.choices);
        case PropertyKind::button:
            return "a button's name";
        case PropertyKind::states:
            return "a list of states";
        case PropertyKind::parts:
            return "a list of names";
    }
    return {};
}

}  // namespace gambol
