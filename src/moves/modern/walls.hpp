// The wall that a falling body is up against, for the moves that need one.
#pragma once

#include "moves/modern/leap.hpp"

namespace gambol {

/// The sine of 20 degrees. A face that leans further from upright is a slope or an overhang.
inline constexpr double wall_lean = 0.342;

/// The horizontal unit vector into the wall that the body touches.
inline std::optional<Vec3> into_wall(const Actor& actor) {
    const std::optional<Touch> wall = actor.nearby_wall();
    if (!wall || std::abs(wall->normal.y) > wall_lean) return {};
    return normalized(-horizontal(wall->normal));
}

/// Whether the stick is within 60 degrees of a horizontal unit vector.
inline bool pushes_along(const Actor& actor, Vec3 way) {
    return dot(actor.intent().move, way) > length(actor.intent().move) / 2;
}

/// The same as into_wall, for a body that falls and faces it to within `angle`.
inline std::optional<Vec3> wall_ahead(const Actor& actor, double angle) {
    if (actor.velocity().y > 0 || actor.grounded()) return {};
    const std::optional<Vec3> inward = into_wall(actor);
    return inward && within(actor.facing(), heading(*inward), angle) ? inward : std::nullopt;
}

/// A demonstration that jumps at the wall, and then does these.
inline std::vector<Cue> after_jump_at_wall(std::initializer_list<Cue> cues) {
    std::vector<Cue> all{{.seconds = 0.6, .move = {0, 1}, .buttons = {"jump"}}};
    all.insert(all.end(), cues);
    return all;
}

}  // namespace gambol
