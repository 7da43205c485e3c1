// Where the figure holds its joints. Lengths are in standing heights, with +X to
// the figure's left, and angles in degrees.
#pragma once

#include <algorithm>
#include <array>

#include "figure/figure.hpp"

namespace gambol::playground {

/// The ankle's height when the foot is flat on the ground.
inline constexpr double ankle_height = 0.045;

/// Pairs are left, then right, each as if it were the left: +X is outward.
struct Posture {
    Vec3 hips{0, 0.335, 0};
    Vec3 torso{};  ///< Bowed forward, turned to the left, and tipped to the right.
    Vec3 head{};   ///< Likewise, from the torso.
    std::array<Vec3, 2> ankles{{{0.085, ankle_height, 0}, {0.085, ankle_height, 0}}};
    std::array<double, 2> toes{};  ///< Pointed down.
    std::array<Vec3, 2> hands{
        {{0.09, -0.2, 0.03}, {0.09, -0.2, 0.03}}};  ///< From the shoulders, on the torso.
    double ears = 0;                                ///< Lifted.
    double eyes = 1;                                ///< Open.
    double mouth = 0;                               ///< Open.
    Vec3 wind{};         ///< What blows the scarf, where 1 is a match for its weight.
    double pivot = 0.5;  ///< The height that it turns about.
    double at_wall = 0;  ///< From 0 to 1: how far it has moved up to the front of the motor's body.
    Vec3 turn{};         ///< Of the whole body, in the order of the torso's angles.
};

/// Moves every joint of `posture` this share of the way to `other`.
Posture mixed(Posture posture, const Posture& other, double share);
/// With left and right exchanged.
Posture mirrored(Posture posture);

/// 0 up to `low` and 1 from `high`, and smooth between.
inline double ramp(double value, double low, double high) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

template <class Value>
std::array<Value, 2> both(Value value) {
    return {value, value};
}

/// The blend of all that the figure is doing. `height` is the standing one, in metres.
Posture posture_of(const Bearing& bearing, double height);

}  // namespace gambol::playground
