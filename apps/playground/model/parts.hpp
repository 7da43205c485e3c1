// The panels and overlays that can be shown or hidden.
#pragma once

#include <array>
#include <string_view>

namespace gambol::playground {

struct Parts {
    bool bar = true, controls = true, legend = true;
    bool inspector = false, timeline = false, states = false;
    bool path = false, arc = false, contacts = false;
};

struct PartLabel {
    std::string_view name;  ///< For --show.
    const char *label, *shortcut;
    bool Parts::*shown;
    bool is_tool;  ///< One key swaps all of these for the cards of the first screen.
};

inline constexpr std::array<PartLabel, 9> every_part{{
    {"bar", "Menu bar", "F10", &Parts::bar, false},
    {"controls", "Controls", "F1", &Parts::controls, false},
    {"legend", "Surface colours", "", &Parts::legend, false},
    {"inspector", "Inspector", "F2", &Parts::inspector, true},
    {"timeline", "Timeline", "F3", &Parts::timeline, true},
    {"states", "States", "F4", &Parts::states, true},
    {"path", "Path so far", "", &Parts::path, true},
    {"arc", "Predicted arc", "", &Parts::arc, true},
    {"contacts", "Contacts and normals", "", &Parts::contacts, true},
}};

inline void toggle_tools(Parts& parts) {
    const bool show = !parts.inspector && !parts.timeline && !parts.states;
    for (const PartLabel& part : every_part) {
        parts.*part.shown = part.is_tool == show;
    }
    parts.bar = true;
}

}  // namespace gambol::playground
