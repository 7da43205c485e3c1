// The properties of the `camera` module.
#pragma once

#include "gambol/moveset.hpp"

namespace gambol {

/// tuning.cpp gives the meanings and the units.
struct CameraTuning {
    enum UpMode : int { up_follows, up_fixed, up_with_view };

    double distance, pivot_height, field_of_view, near_plane;
    double pitch, lowest_pitch, highest_pitch, low_distance_share, high_distance_share, low_field_of_view;
    double across_half_life, along_half_life, look_ahead, look_ahead_limit, band_below, band_above;
    double up_half_life, up_rate, turn_rate_limit;
    double yaw_rate, pitch_rate, look_dead_zone, look_curve, recentre_time;
    double auto_yaw_rate, auto_yaw_delay, auto_yaw_speed, slope_limit;
    double collision_radius, sight_time, return_delay, return_half_life, return_speed;
    double heading, side_pitch, eye_height, shake, shake_speed;
    int rig, up;
    bool invert_x, invert_y, collides, tracks;
};

/// Any nearer to straight up or down, in degrees, and turning the view would only spin the picture.
inline constexpr double steepest_pitch = 85;

const Module& camera_module();
/// The properties of the moveset's `camera` module, or the defaults.
CameraTuning camera_tuning(const Moveset& moveset);

/// A checked value for one of those properties.
struct CameraChange {
    std::size_t field = 0;
    double value = 0;
};

Result<CameraChange> camera_change(std::string_view property, std::string_view value);
CameraTuning changed(CameraTuning tuning, std::span<const CameraChange> changes);

}  // namespace gambol
