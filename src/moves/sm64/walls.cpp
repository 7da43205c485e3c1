// Feeling for walls and ledges. The game senses walls at two heights, and these casts stand in for that.
#include "moves/sm64/hero.hpp"

namespace gambol::sm64 {
namespace {

// These two are in units. A feeler is a thin ball, so that it cannot slip past a corner that the body
// touches.
constexpr double feeler_radius = 1;
/// It reaches this far beyond the body, for a wall that leans back.
constexpr double feeler_margin = 15;

/// A face whose normal's Y is within this of 0 is a wall: 78 degrees and steeper.
constexpr double wall_normal = 0.2;

/// Slower than this away from a wall, in units a tick, is only the rounding of its normal.
constexpr double least_parting = 1e-5;

/// A ledge must be nearer to level than this, as the Y of its normal, for the feet to be put on it.
double least_level(const Actor& actor) { return cosine(actor.motor().slope_limit); }

Vec3 reach_toward(const Hero& hero, Vec3 normal) {
    return normalized(horizontal(normal)) * -(hero.units(hero.actor.motor().radius) + feeler_margin);
}

}  // namespace

std::optional<Hit> Hero::wall_at(double height, Vec3 way, double radius) const {
    const Vec3 from = unit_y * metres(height);
    const std::optional<Hit> hit = actor.cast(
        {.from = from, .to = from + way * metres(1), .radius = metres(radius), .hits_one_way = false});
    return hit && std::abs(hit->normal.y) < wall_normal ? hit : std::nullopt;
}

std::optional<Hit> Hero::face_below(Vec3 aside, double top, double bottom) const {
    return actor.cast(
        {.from = (aside + unit_y * top) * metres(1), .to = (aside + unit_y * bottom) * metres(1)});
}

std::optional<Touch> Hero::feel_wall() {
    std::optional<Touch> wall = actor.last_wall();
    if (!wall) {
        const double reach = std::exchange(actor.leniency.wall_reach, 0);
        wall = actor.nearby_wall();
        actor.leniency.wall_reach = reach;
        if (wall && (std::abs(wall->normal.y) >= wall_normal || dot(wall->normal, level()) > least_parting))
            wall.reset();
    }
    memory.by_wall = wall.has_value();
    return wall;
}

bool Hero::meets_tall_wall(Vec3 normal) const {
    return wall_at(basics.high_sensor, reach_toward(*this, normal), feeler_radius).has_value();
}

bool Hero::grabs_ledge(Vec3 normal) {
    if (rise() > 0) return false;
    const std::optional<Hit> wall = wall_at(basics.low_sensor, reach_toward(*this, normal), feeler_radius);
    if (!wall) return false;
    const Vec3 outward = normalized(horizontal(wall->normal));
    const Vec3 inside = horizontal(wall->point) / metres(1) - outward * basics.ledge_inset;
    const std::optional<Hit> top = face_below(inside, basics.highest_ledge, basics.lowest_ledge);
    if (!top || units(top->point.y) <= basics.lowest_ledge || !step_on(*top)) return false;
    face(heading_of(outward) + half_turn);
    return next(State::ledge_hang);
}

bool Hero::step_on(const Hit& top) {
    if (top.normal.y < least_level(actor)) return false;
    // The way there goes up the axis and then across. A ball tries it, since a ray would pass through a slit.
    const double ball = std::min(actor.motor().radius, actor.motor().step_height) / 2;
    const Vec3 middle = unit_y * (actor.height() / 2);
    const Vec3 over = top.point + unit_y * actor.motor().step_height;
    const Vec3 corner = unit_y * over.y;
    const auto is_blocked = [&](Vec3 from, Vec3 to) {
        return actor.cast({.from = from, .to = to, .radius = ball, .hits_one_way = false}).has_value();
    };
    if (is_blocked(middle, corner) || is_blocked(corner, over)) return false;

    // Under a low roof it hangs all the same, but cannot climb.
    const double height = actor.height();
    if (!actor.place(top.point) && !(actor.resize(actor.motor().crouch_height) && actor.place(top.point))) {
        actor.resize(height);
        return false;
    }
    stand();
    return true;
}

}  // namespace gambol::sm64
