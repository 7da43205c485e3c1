#include "motor/hull.hpp"

#include <algorithm>

#include "gambol/math.hpp"

namespace gambol {
namespace {

/// A move of under a radius cannot carry the capsule's centre past a face. The rest keeps normals sound.
constexpr double move_in_radii = 0.75;

/// A stride is this share of the way from the cone's tip to a kerb that is too high, so it never gets on top.
constexpr double kerb_margin = 0.9;

/// A body with no step height would otherwise have no stride.
constexpr double shortest_stride_in_radii = 0.125;

/// A body too short for its cone and its radius becomes narrower. It then fits wherever a taller one does.
Profile make_profile(double radius, double height, double cosine) {
    radius = std::min(radius, height * cosine / (1 + cosine));
    const double sine = std::sqrt(1 - cosine * cosine);
    const double low = radius / cosine;
    return {static_cast<float>(radius),
            static_cast<float>(low),
            static_cast<float>(std::max(low, height - radius)),
            static_cast<float>(sine),
            static_cast<float>(cosine),
            static_cast<float>(sine / cosine)};
}

}  // namespace

Hull::Hull(const MotorSettings& settings, double body_height) {
    const double radius = settings.radius;
    const double limit = cosine(settings.slope_limit);
    const double highest_centre =
        std::max(radius, std::min(radius + settings.step_height, settings.height - radius));
    wall = make_profile(radius, body_height, std::max(limit, radius / highest_centre));
    floor = make_profile(wall.radius, body_height, limit);
    height = static_cast<float>(body_height);
    step = static_cast<float>(settings.step_height);
    snap = static_cast<float>(settings.ground_snap);
    ledge_hold = static_cast<float>(settings.ledge_hold);
    walkable = static_cast<float>(limit - slope_tolerance);
    longest_move = static_cast<float>(move_in_radii * floor.radius);
    const double to_kerb = wall.slope > 0 ? kerb_margin * step / wall.slope : 0;
    longest_stride =
        std::min(longest_move, static_cast<float>(std::max(to_kerb, shortest_stride_in_radii * radius)));
}

}  // namespace gambol
