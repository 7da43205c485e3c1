// The level as a camera meets it.
#pragma once

#include "collision/scene.hpp"

namespace gambol {

/// A place is found with this much more room than the next test asks of it, in metres, so that rounding
/// never makes a sphere that rests against a face start inside it.
inline constexpr double camera_skin = 0.002;

/// See-through faces stop nothing here, except in clear_place().
struct Scenery {
    const Scene& scene;
    Layers layers;
    double radius;

    std::optional<Hit> ray(Vec3 from, Vec3 to) const { return sweep(from, to, 0); }
    /// Whether the sphere gets from one place to the other.
    bool passes(Vec3 from, Vec3 to) const { return !sweep(from, to, radius); }
    /// Where the sphere stops, with a skin to spare.
    std::optional<Hit> reach(Vec3 from, Vec3 to) const { return sweep(from, to, radius + camera_skin); }
    /// A place by this one where the sphere has two skins to spare, if the gap is wide enough.
    std::optional<Vec3> clear_place(Vec3 point, bool of_see_through = false) const;

private:
    std::optional<Hit> sweep(Vec3 from, Vec3 to, double size) const {
        return scene.cast(
            {.from = from, .to = to, .radius = size, .layers = layers, .hits_see_through = false});
    }
};

}  // namespace gambol
