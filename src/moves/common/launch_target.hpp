// The side from which a launch pad's flight arrives.
#pragma once

#include <cmath>
#include <optional>

#include "gambol/zone.hpp"

namespace gambol {

/// In the target's space. If the pad does not say, it is the normal of the face that is nearest to the target
/// along one of its axes, or else the pad's up. `cast` takes a Cast and gives an optional Hit.
template <class Caster>
Vec3 arrival_up(const ZoneSettings& pad, Vec3 pad_up, const Pose& target, const Caster& cast) {
    // In metres: how far round the target its face is sought.
    constexpr double face_reach = 1;
    if (pad.target_up) return normalized(*pad.target_up);
    std::optional<Hit> nearest;
    const auto miss = [&](const Hit& hit) { return std::abs(hit.distance - face_reach); };
    for (const Vec3 axis : {unit_y, -unit_y, unit_x, -unit_x, unit_z, -unit_z}) {
        const std::optional<Hit> hit = cast(
            Cast{.from = to_world(target, axis * face_reach), .to = to_world(target, axis * -face_reach)});
        if (hit && !hit->back && (!nearest || miss(*hit) < miss(*nearest))) nearest = hit;
    }
    return rotate(inverse(target.rotation), nearest ? nearest->normal : pad_up);
}

}  // namespace gambol
