#include "gambol/launch_arc.hpp"

#include <algorithm>

namespace gambol {

LaunchArc::LaunchArc(Vec3 from, Vec3 from_up, Vec3 to, Vec3 to_up, double height) {
    const Vec3 chord = to - from;
    // Such a curve rises three quarters of the way to its inner points.
    const double lift = height * 4 / 3;
    // Ends that face each other share the climb, or the inner points would cross and the flight stall.
    const double shared = std::max(std::min(dot(chord, from_up), -dot(chord, to_up)), 0.0);
    const auto inward = [&](Vec3 way, Vec3 up) {
        const double climb = dot(way, up);
        return (way - up * climb) / 3 + up * (lift + std::max(climb, 0.0) - shared * 2 / 3);
    };
    points_ = {from, from + inward(chord, from_up), to + inward(-chord, to_up), to};
}

Vec3 LaunchArc::at(double share) const {
    const Vec3 middle = lerp(points_[1], points_[2], share);
    return lerp(lerp(lerp(points_[0], points_[1], share), middle, share),
                lerp(middle, lerp(points_[2], points_[3], share), share), share);
}

double LaunchArc::rough_length() const {
    constexpr int pieces = 8;
    double sum = 0;
    for (int piece = 0; piece < pieces; ++piece)
        sum += length(at((piece + 1.0) / pieces) - at(1.0 * piece / pieces));
    return sum;
}

}  // namespace gambol
