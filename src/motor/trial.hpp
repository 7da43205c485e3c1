// The places that a move tries, and what each will accept as ground. Every tick goes through here, so it is
// inline.
#pragma once

#include <algorithm>
#include <optional>

#include "motor/surroundings.hpp"

namespace gambol {

enum class Support : std::uint32_t {
    none,
    floor,  ///< The feet are on a face.
    step,   ///< They ride over a step, above its floor.
    ledge,  ///< They hold level with the edge of a drop.
    wedge,  ///< Steep faces together stop a fall.
    held,   ///< A state says so.
};

struct Footing : FaceKey {
    Support support = Support::none;
    float above_base = 0;  ///< On a step: how high the feet are over the floor from which it is measured.

    bool grounded() const { return support != Support::none; }
};

/// How a face's plane climbs along X and Z.
GAMBOL_INLINE Vec3 gradient_of(const Float3& normal) {
    const double scale = -1 / double{normal[1]};
    return {normal[0] * scale, 0, normal[2] * scale};
}

/// How far the ground rises over a move along it. Steps do not count.
GAMBOL_INLINE double climb_along(const Footing& footing, Vec3 move) {
    const bool follows_plane = footing.support == Support::floor || footing.support == Support::wedge;
    const Float3& normal = footing.normal;
    if (!follows_plane || normal[1] <= upright_normal) return 0;
    Vec3 gradient = gradient_of(normal);
    return gradient.x * move.x + gradient.z * move.z + 0.0;
}

/// The ground that one move accepts.
struct Terms {
    float walkable;  ///< The least Y of a floor's normal,
    float slope;     ///< and that floor's rise over its run.
    float ledge_reach;
    const MoveOptions* options;
    bool keep_momentum;  ///< Off the top of a ramp, go on at its slope.
};

GAMBOL_INLINE Terms terms_of(const Hull& hull, const MoveOptions& options, bool keep_momentum) {
    const float hold =
        options.ledge_hold ? static_cast<float>(std::clamp(*options.ledge_hold, 0.0, 1.0)) : hull.ledge_hold;
    // Even feet that are a point bridge a crack between two faces.
    const float reach = std::max(static_cast<float>(contact_tolerance), hold * hull.radius);
    if (const double limit = options.slope_limit ? cosine(*options.slope_limit) : 0;
        limit > hull.floor.cosine) {
        return {static_cast<float>(limit - slope_tolerance),
                static_cast<float>(std::sqrt(1 - limit * limit) / limit), reach, &options, keep_momentum};
    }
    return {hull.walkable, hull.floor.slope, reach, &options, keep_momentum};
}

/// A place to try, in local terms.
struct Trial {
    Vec3 from;
    Vec3 at;             ///< At the height that the feet keep if nothing supports them.
    double lowest, top;  ///< The feet go to a floor between these,
    double ledge_top;    ///< and to a ledge between `lowest` and this.
    /// One-way faces count if they pass under `from` below this height.
    double one_way_top;
    bool walking;
    double sinking;  ///< How far a walkable slope could fall along a walk.
    /// The floor that a walk last stood on. Steps are measured from it too, as across a gap or up a long
    /// bevel.
    double last_base;
    Support from_support = Support::none;
    Vec3 gradient{};   ///< Of the floor that a walk starts on,
    double climb = 0;  ///< and its rise over this move.
    Vec3 heading{};    ///< The way that a flight wishes to go.
};

/// `stride` is the length of the move that was wished for, of which `move` is what obstacles leave.
GAMBOL_INLINE Trial walking_trial(const Surroundings& around, const Hull& hull, const Terms& terms,
                                  const Footing& footing, Vec3 from, Vec3 move, double stride) {
    const double sinking = stride * terms.slope;
    const bool on_slope = footing.support == Support::floor && footing.normal[1] >= terms.walkable;
    const double climb = on_slope ? climb_along(footing, move) : 0;
    // On a step there is no plane to say how the ground goes on.
    const bool on_step = footing.support == Support::step;
    const double usual_snap = on_step ? hull.snap + sinking : std::max<double>(hull.snap, sinking);
    const double snap =
        terms.options->snap ? std::min<double>(hull.height, std::max(0.0, *terms.options->snap)) : usual_snap;
    const double top = from.y + std::max(hull.step + std::max(climb, 0.0), sinking) + contact_tolerance;
    // Holding at the lip of a ramp would waste the momentum.
    const bool launches = terms.keep_momentum && climb > contact_tolerance;
    const double descent = from.y + std::min(climb, 0.0);
    return {.from = from,
            .at = {from.x + move.x, launches ? from.y + climb : descent, from.z + move.z},
            .lowest = descent - snap - contact_tolerance,
            .top = top,
            .ledge_top = launches ? nowhere : top,
            .one_way_top = from.y + (around.is_one_way(footing) ? hull.step : 0) + 2 * contact_tolerance,
            .walking = true,
            .sinking = sinking,
            .last_base = on_step              ? from.y - footing.above_base
                         : footing.grounded() ? descent
                                              : nowhere,
            .from_support = footing.support,
            .gradient = on_slope ? gradient_of(footing.normal) : Vec3{},
            .climb = climb};
}

GAMBOL_INLINE Trial flying_trial(const Hull& hull, const Terms& terms, Vec3 from, Vec3 move, Vec3 wish) {
    // A flight that ends this share of a step below a ledge still gets on it.
    constexpr double ledge_catch_in_steps = 0.5;
    const double high = from.y + std::max(move.y, 0.0) + contact_tolerance;
    const double reach =
        std::min<double>(hull.height, std::max(contact_tolerance, terms.options->landing_tolerance));
    return {.from = from,
            .at = from + move,
            .lowest = from.y + move.y - reach,
            .top = high + hull.step,
            .ledge_top = move.y > 0 ? nowhere : high + ledge_catch_in_steps * hull.step,
            .one_way_top = from.y + 2 * reach,
            .walking = false,
            .sinking = 0,
            .last_base = nowhere,
            .heading = wish};
}

GAMBOL_INLINE Column column_of(const Hull& hull, const Terms& terms, const Trial& trial) {
    // A floor further down than this has no bearing on steps or ledges.
    const double depth = std::max(hull.step, hull.radius * terms.slope) + contact_tolerance;
    return {.x = static_cast<float>(trial.at.x),
            .z = static_cast<float>(trial.at.z),
            .bottom = static_cast<float>(trial.lowest - depth),
            .top = static_cast<float>(trial.top),
            .lowest = static_cast<float>(trial.lowest),
            .highest = static_cast<float>(trial.at.y),
            .walkable = terms.walkable,
            .from = to_floats({trial.from.x, trial.one_way_top, trial.from.z})};
}

}  // namespace gambol
