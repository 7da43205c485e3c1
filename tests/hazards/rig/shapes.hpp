// Triangles for scenes. Up is +Y, and most scenes are crossed toward +Z.
#pragma once

#include <cstdint>
#include <vector>

#include "gambol/collision.hpp"

namespace gambol::hazards {

using Faces = std::vector<Triangle>;

Faces operator+(Faces first, const Faces& second);
Faces placed(Faces faces, const Pose& pose);

inline double tangent(double degrees) { return sine(degrees) / cosine(degrees); }
/// By the winding; zero for a face with no area.
Vec3 normal_of(const Triangle& face);

/// The corners run counter-clockwise, seen from the front.
Faces quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
/// A level square about the Y axis, made of `tiles` by `tiles` smaller ones.
Faces sheet(double size, double height = 0, int tiles = 1);
/// Large enough that no scene leaves it.
Faces wide_floor();
Faces block(Vec3 low, Vec3 high);
/// A side view, of points (z, y), drawn out along X.
Faces profile(const std::vector<Vec2>& points, double width);
/// Upright sheets along a plan, of points (x, z).
Faces walls(const std::vector<Vec2>& points, double low = 0, double high = 4);
/// A plane through the origin that rises toward +Z.
Faces incline(double degrees, double size);
/// The side view of a floor, steps from z = 0, and a landing.
std::vector<Vec2> staircase(int steps, double rise, double tread, double landing);
/// Points on a circle, from one angle to another.
std::vector<Vec2> arc(Vec2 centre, double radius, double from, double to, int facets);
/// An icosahedron, with each face quartered this many times.
Faces globe(double radius, int divisions);
/// Cuts each face in two across its longest edge, at most `depth` times, while that is over `shortest`.
Faces divided(const Faces& faces, int depth, double shortest);

/// The same numbers everywhere, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    double between(double low, double high);
    bool chance(double share) { return between(0, 1) < share; }
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(between(0, static_cast<double>(count)));
    }
    Vec3 within(Vec3 reach) {
        return {between(-reach.x, reach.x), between(-reach.y, reach.y), between(-reach.z, reach.z)};
    }

private:
    std::uint64_t state_;
};

}  // namespace gambol::hazards
