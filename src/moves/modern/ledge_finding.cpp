#include "moves/modern/ledge_finding.hpp"

#include <array>

namespace gambol {
namespace {

/// Where a top is sought, in radii beyond the body's side. The first finds a thin wall's, and the others
/// reach across a gap, a bevel or a wall that leans back.
constexpr std::array insets{0.02, 0.12, 0.25, 0.5, 0.9};

/// A climb goes this many radii further where the top allows, so as not to end on the very edge.
constexpr double foothold = 0.6;

/// The feet pass this many radii above the top: barely, or else enough for a lip or a top that slopes away.
constexpr std::array clearances{0.02, 0.4};

/// A way is tried at places this many radii apart, between which no face can hide.
constexpr double stride = 0.5;

std::optional<Hit> top_at(const Actor& actor, Vec3 spot, const LedgeLimits& limits) {
    const std::optional<Hit> hit =
        actor.cast({spot + unit_y * limits.highest, spot + unit_y * limits.lowest});
    return hit && hit->normal.y >= limits.flatness ? hit : std::nullopt;
}

bool fits_along(const Actor& actor, Vec3 from, Vec3 to) {
    const int places = static_cast<int>(length(to - from) / (stride * actor.motor().radius)) + 1;
    // From the far end, which is the likeliest to be blocked.
    for (int place = places; place > 0; --place) {
        if (!actor.fits(lerp(from, to, static_cast<double>(place) / places))) return false;
    }
    return true;
}

std::optional<Climb> climb_to(const Actor& actor, Vec3 spot) {
    for (const double clearance : clearances) {
        const Vec3 corner = unit_y * (spot.y + clearance * actor.motor().radius);
        if (fits_along(actor, corner, corner + horizontal(spot)) && fits_along(actor, {}, corner))
            return Climb{corner.y, length(horizontal(spot))};
    }
    return {};
}

}  // namespace

std::optional<Hit> find_top(const Actor& actor, Vec3 ahead, const LedgeLimits& limits) {
    // Rays go down only from where the hands can get to, so none starts inside a wall and finds a face buried
    // in it.
    const double radius = actor.motor().radius;
    const Vec3 hands = unit_y * limits.highest;
    const std::optional<Hit> wall = actor.cast(
        {.from = hands, .to = hands + ahead * (radius * (1 + insets.back())), .hits_one_way = false});
    for (const double inset : insets) {
        const double distance = radius * (1 + inset);
        if (wall && wall->distance <= distance) break;
        if (const std::optional<Hit> top = top_at(actor, ahead * distance, limits)) return top;
    }
    return {};
}

std::optional<Climb> plan_climb(const Actor& actor, Vec3 ahead, const Hit& top, const LedgeLimits& limits) {
    const double further = foothold * actor.motor().radius;
    const LedgeLimits near_top{top.point.y - further, top.point.y + further, limits.flatness};
    if (const std::optional<Hit> inner = top_at(actor, horizontal(top.point) + ahead * further, near_top)) {
        if (const std::optional<Climb> climb = climb_to(actor, inner->point)) return climb;
    }
    return climb_to(actor, top.point);
}

}  // namespace gambol
