// The columns of scripts and traces, besides one for each button.
#pragma once

#include <array>
#include <string_view>

namespace gambol {

inline constexpr auto input_columns =
    std::to_array<std::string_view>({"tick", "move_x", "move_z", "look_x", "look_y", "turn_x", "turn_y",
                                     "recentre", "view_heading", "view_pitch"});

/// What a trace may say of the character and its camera. A script passes over these, so that a trace replays.
inline constexpr auto outcome_columns = std::to_array<std::string_view>({
    // clang-format off
    "state", "grounded", "x", "y", "z", "vx", "vy", "vz", "facing", "up_x", "up_y", "up_z", "events",
    "health", "coins", "powers", "planet",
    "camera_x", "camera_y", "camera_z",
    "camera_forward_x", "camera_forward_y", "camera_forward_z",
    "camera_up_x", "camera_up_y", "camera_up_z",
    "camera_field_of_view", "camera_fade",
    // clang-format on
});

}  // namespace gambol
