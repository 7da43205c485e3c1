// The panels and overlays that can be shown or hidden.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gambol::playground {

struct ShownParts {
    bool bar = true, controls = true, legend = true, fields = true, vitals = true, ghosts = true,
         coverage = true;
    bool inspector = false, reach = false, timeline = false, states = false;
    bool path = false, arc = false, contacts = false;
};

struct PartLabel {
    std::string_view name;  ///< For --show.
    const char *label, *shortcut;
    bool ShownParts::*shown;
    enum Kind : std::uint8_t { card, tool, other } kind;  ///< One key swaps the tools for the cards.
};

inline constexpr std::array<PartLabel, 14> every_part{{
    {"bar", "Menu bar", "F10", &ShownParts::bar, PartLabel::other},
    {"controls", "Controls", "F1", &ShownParts::controls, PartLabel::card},
    {"legend", "Surface colours", "", &ShownParts::legend, PartLabel::card},
    {"fields", "Fields and volumes", "F5", &ShownParts::fields, PartLabel::other},
    {"inspector", "Inspector", "F2", &ShownParts::inspector, PartLabel::tool},
    {"reach", "Reach of the moves", "F6", &ShownParts::reach, PartLabel::tool},
    {"timeline", "Timeline", "F3", &ShownParts::timeline, PartLabel::tool},
    {"states", "States", "F4", &ShownParts::states, PartLabel::tool},
    {"path", "Path so far", "", &ShownParts::path, PartLabel::tool},
    {"arc", "Predicted arc", "", &ShownParts::arc, PartLabel::tool},
    {"contacts", "Contacts and normals", "", &ShownParts::contacts, PartLabel::tool},
    {"vitals", "Health, coins and dialogs", "", &ShownParts::vitals, PartLabel::other},
    {"ghosts", "The ghosts' legend", "", &ShownParts::ghosts, PartLabel::other},
    {"coverage", "What was explored", "", &ShownParts::coverage, PartLabel::other},
}};

inline void toggle_tools(ShownParts& parts) {
    const bool show = !parts.inspector && !parts.reach && !parts.timeline && !parts.states;
    for (const PartLabel& part : every_part) {
        if (part.kind != PartLabel::other) parts.*part.shown = (part.kind == PartLabel::tool) == show;
    }
    parts.bar = true;
}

}  // namespace gambol::playground
