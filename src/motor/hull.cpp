#include "motor/hull.hpp"

namespace gambol {
namespace {

/// A move is this share of the way from the capsule's centre to the nearest that a face can be, so the centre
/// cannot pass one. The rest keeps normals sound.
constexpr double move_share = 0.75;

/// A stride is this share of the way from the cone's tip to a kerb that is too high, so it never gets on top.
constexpr double kerb_share = 0.9;

/// A body with no step height would otherwise have no stride.
constexpr double shortest_stride_in_radii = 0.125;

Cone cone_of(double cosine) {
    const double sine = std::sqrt(1 - cosine * cosine);
    return {static_cast<float>(sine), static_cast<float>(cosine), static_cast<float>(sine / cosine)};
}

}  // namespace

Hull::Hull(const MotorSettings& settings, double body_height) {
    const double limit = cosine(settings.slope_limit);
    const double least_height =
        settings.crouch_narrows
            ? settings.height
            : std::min(std::max(settings.crouch_height, 2 * settings.radius), settings.height);
    const double highest_centre =
        std::min(settings.radius + settings.step_height, least_height - settings.radius);
    const double bluntness = std::clamp(settings.radius / highest_centre, limit, 1.0);
    // A body too short for its cone and its radius becomes narrower. It then fits wherever a taller one does.
    const double width = std::min(settings.radius, body_height * bluntness / (1 + bluntness));

    radius = static_cast<float>(width);
    height = static_cast<float>(body_height);
    low = static_cast<float>(width / bluntness);
    high = std::max(low, static_cast<float>(body_height - width));
    cone = cone_of(bluntness);
    floor = cone_of(limit);
    step = static_cast<float>(settings.step_height);
    snap = static_cast<float>(settings.ground_snap);
    ledge_hold = static_cast<float>(settings.ledge_hold);
    walkable = static_cast<float>(limit - slope_tolerance);
    longest_move = static_cast<float>(move_share * low * limit);
    const double to_kerb = cone.slope > 0 ? kerb_share * step / cone.slope : 0;
    longest_stride =
        std::min(longest_move, static_cast<float>(std::max(to_kerb, shortest_stride_in_radii * width)));
}

}  // namespace gambol
