// Given where the body's axis is to be: how high do the feet rest there, or what is in the way?
#pragma once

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
};

/// The ground that one move accepts.
struct Terms {
    float walkable;  ///< The least Y of a floor's normal,
    float slope;     ///< and that floor's rise over its run.
    float ledge_reach;
};

/// A place to try, in local terms.
struct Trial {
    Vec3 from;
    Vec3 at;             ///< At the height that the feet keep if nothing supports them.
    double lowest, top;  ///< The feet go to a floor between these.
    double ledge_top;    ///< And to a ledge between `lowest` and this.
    /// For a walk, how far a walkable slope could fall along it. A flight, which never sinks, has none.
    std::optional<double> sinking;
    bool from_one_way = false;
    /// Steps are measured from here if no floor is under the axis, as on a long bevel.
    double last_base = nowhere;
};

struct Obstacle {
    Contact contact;
    FaceKey key;
    /// The body gets clear by going `depth` along `normal`. For a body on the ground that is horizontal.
    /// No normal means that no such push helps.
    Vec3 normal;
    double depth;
};

struct Stance {
    double height = 0;
    Footing footing{};
    bool blocked = false;
};

/// `obstacle` is written only if the stance is blocked.
Stance find_stance(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial,
                   Obstacle& obstacle);

/// How a face's plane climbs along X and Z.
inline Vec3 gradient_of(const Float3& normal) {
    return Vec3{normal[0], 0, normal[2]} * (-1 / double{normal[1]});
}

/// How far the ground rises over a move along it. Steps do not count.
inline double climb_along(const Footing& footing, Vec3 move) {
    const bool follows_plane = footing.support == Support::floor || footing.support == Support::wedge;
    return follows_plane && footing.normal[1] > upright_normal ? dot(gradient_of(footing.normal), move) + 0.0 : 0;
}

}  // namespace gambol
