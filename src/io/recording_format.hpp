// What the writer and the reader of recordings agree on. Files are stored, so none of it may change.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "gambol/recording.hpp"
#include "io/file.hpp"

namespace gambol {

/// Holds a day's play with a mouse and a stick, or binary meshes of 750 MB.
inline constexpr std::size_t largest_recording = 1024 * megabyte;

/// Each is a whole moveset in memory, of some 30 kB.
inline constexpr std::size_t most_moveset_changes = 50'000;
/// 1, or more if its lists of names are very long.
std::size_t weight_of(const Moveset& moveset);
Error too_many_changes();

inline constexpr std::string_view input_header =
    "tick,move_x,move_z,view_heading,view_pitch,turn_x,turn_y,look_x,look_y,jump,crouch,action,recentre,"
    "buttons";
inline constexpr std::string_view check_header = "tick,x,y,z,vx,vy,vz,facing,grounded";

/// The cells after the tick.
std::array<double, 13> cells_of(const Input& input);
std::array<double, 8> cells_of(const Motion& motion);
Result<Input> input_from(std::span<const double> cells);
Motion motion_from(std::span<const double> cells);

}  // namespace gambol
