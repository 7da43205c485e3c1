#include "motor/planes.hpp"

#include <algorithm>

namespace gambol {
namespace {

/// Beside a wish this short, in metres, the push out of a wall would hide all progress.
constexpr double slow_move = 10 * contact_tolerance;

/// The squared sine of the angle below which two planes have no usable line in common.
constexpr double parallel = 1e-8;

/// A shorter slide is rounding, not motion.
constexpr double negligible_move = contact_tolerance / 20;

/// A body that rests inside a wall may be pushed back by this much without that counting against it.
constexpr double settling = 2 * contact_tolerance;

/// A slide along planes that the body touches advances by all of its squared length. Planes taken from beyond
/// a corner give less, and below this share the slide is their doing and not the wish's.
constexpr double least_progress = 0.25;

/// A slide of less than this share of the wish is within a third of a degree of head-on. Stopping there keeps
/// a body from hunting round the bottom of a shallow hollow.
constexpr double head_on = 0.006;

bool violates(const Plane& plane, Vec3 move) { return plane.room(move) < -plane_tolerance; }

/// The point of the segment at this distance from the origin. `inner` is nearer than that, and `outer`
/// further.
Vec3 at_distance(Vec3 inner, Vec3 outer, double distance_squared) {
    const Vec3 along = outer - inner;
    const double half = dot(inner, along);
    const double spare = distance_squared - length_squared(inner);
    return inner +
           along * ((std::sqrt(half * half + length_squared(along) * spare) - half) / length_squared(along));
}

}  // namespace

bool Planes::allow(const Vec3& move) const {
    return std::none_of(begin(), end(), [&](const Plane& plane) { return violates(plane, move); });
}

// If the best move so far breaks the next plane, the best move for all of them lies on that plane.
std::optional<Vec3> Planes::nearest(const Vec3& wish) const {
    std::optional<Vec3> move = wish;
    for (std::size_t plane = 0; plane < count_ && move; ++plane) {
        if (violates(planes_[plane], *move)) move = nearest_on(plane, wish);
    }
    return move;
}

std::optional<Vec3> Planes::nearest_on(std::size_t plane, const Vec3& wish) const {
    std::optional<Vec3> move = wish - planes_[plane].normal * planes_[plane].room(wish);
    for (std::size_t other = 0; other < plane && move; ++other) {
        if (violates(planes_[other], *move)) move = nearest_on(plane, other, wish);
    }
    return move;
}

std::optional<Vec3> Planes::nearest_on(std::size_t first, std::size_t second, const Vec3& wish) const {
    const Plane& a = planes_[first];
    const Plane& b = planes_[second];
    const Vec3 line = cross(a.normal, b.normal);
    const double spread = length_squared(line);
    if (spread < parallel) return {};
    Vec3 move = wish - (cross(b.normal, line) * a.room(wish) + cross(line, a.normal) * b.room(wish)) / spread;
    for (std::size_t other = 0; other < second; ++other) {
        const Plane& c = planes_[other];
        if (!violates(c, move)) continue;
        const double along = dot(c.normal, line);
        if (along * along < parallel * spread) return {};
        move -= line * (c.room(move) / along);
        if (std::any_of(begin(), begin() + other,
                        [&](const Plane& earlier) { return violates(earlier, move); }))
            return {};
    }
    return move;
}

std::optional<Vec3> Planes::slide(const Vec3& wish) const {
    if (allow(wish)) return wish;
    const std::optional<Vec3> least = nearest({});
    if (!least) return {};
    // A body that rests a little inside a wall gets that push for nothing.
    const Vec3 start = length_squared(*least) <= settling * settling ? *least : Vec3{};
    const std::optional<Vec3> end = nearest(start + wish);
    if (!end) return {};

    const Vec3 move = *end - start;
    const double distance = length_squared(move);
    const double allowed = length_squared(wish);
    // In a corner, creeping into one wall and being pushed out along another must not pass for progress.
    const Vec3 gain = allowed < slow_move * slow_move ? move : *end;
    const bool advances = dot(gain, wish) > least_progress * length_squared(gain);
    if (distance < std::max(negligible_move * negligible_move, head_on * head_on * allowed) ||
        (!advances && distance <= settling * settling))
        return Vec3{};
    if (!advances) return {};
    // Rounding a corner, the plane is taken from beyond it, and reaching that plane can lengthen the move.
    if (distance <= allowed) return end;
    if (length_squared(*least - start) >= allowed) return {};
    return start + at_distance(*least - start, move, allowed);
}

Planes Planes::touched_by(const Vec3& move) const {
    Planes touched;
    for (const Plane& plane : *this) {
        if (plane.room(move) <= settling) touched.add({plane.normal, 0});
    }
    return touched;
}

}  // namespace gambol
