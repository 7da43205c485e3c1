// The pieces that air states are made of.
#include "moves/sm64/hero.hpp"

namespace gambol::sm64 {
namespace {

/// In units. A flight that ends this much higher than it meant to was lifted by a step, and not by rounding.
constexpr double least_lift = 0.1;

}  // namespace

void Hero::take_off(const FlightLimits& limits) {
    actor.launch(actor.velocity());
    actor.begin_flight(limits);
    memory.drop = memory.pitch_rate = memory.yaw_rate = memory.clock = 0;
    memory.pitch = 0;
    memory.phase = 0;
}

void Hero::leap(double upward, double forward, const FlightLimits& limits) {
    set_rise(upward);
    set_speed(forward);
    take_off(limits);
    actor.consume(basics.jump);
    actor.emit(events::jumped, metres_a_second(upward));
}

void Hero::drift() {
    actor.steer();
    speed = speed_ahead();
}

Met Hero::meet_wall(const Touch& wall, bool grabs_ledges) {
    const Vec3 normal = wall.normal;
    if (wall.label.surface == Surface::lava && actor.last_move().hit_wall && has(State::lava_boost)) {
        // Entering it finds the wall, and turns away from it.
        next(State::lava_boost);
        return Met::taken;
    }
    const bool head_on = apart(heading_of(normal), facing()) > half_turn - basics.head_on_angle;
    if (grabs_ledges && has(State::ledge_hang) && (head_on || rise() <= 0) && !meets_tall_wall(normal))
        return dot(normal, level()) < 0 && grabs_ledge(normal) ? Met::taken : Met::nothing;
    if (!head_on) return Met::nothing;
    wall_ = heading_of(normal);
    return Met::wall;
}

Vec3 Hero::fly_step(Vec3 step) {
    const MoveOptions options{.landing_tolerance = metres(basics.landing_tolerance)};
    const Moved& moved = actor.fly(step, options);
    const Vec3 travel = moved.travel;
    if (moved.hit_ceiling) {
        const bool cancelled = step.y >= 0 && !moved.grounded && actor.place(-travel);
        stop_rising();
        return cancelled ? Vec3{} : travel;
    }
    // The motor carries a rising body over a step, where the game lands it. The backward long jump needs
    // that.
    if (moved.grounded || step.y <= 0 || travel.y < step.y + metres(least_lift)) return travel;
    const Vec3 drop = actor.fly(unit_y * -step.y, options).travel;
    return travel + drop + (actor.grounded() ? Vec3{} : actor.fly(unit_y * step.y).travel);
}

Met Hero::air_move(bool grabs_ledges) {
    const int steps = static_cast<int>(basics.sub_steps);
    const double share = actor.dt() / steps;
    Met met = Met::nothing;
    Vec3 travel;
    for (int made = 0; made < steps && met != Met::floor; ++made) {
        travel += fly_step(actor.velocity() * share);
        if (actor.last_move().grounded) {
            met = Met::floor;
            memory.surface = actor.ground().label.surface;
        } else if (const std::optional<Touch> wall = touched_wall()) {
            // Once a rise has met a wall, looking for its top would change nothing.
            met = std::max(met, meet_wall(*wall, grabs_ledges && (met != Met::wall || rise() <= 0)));
            if (met == Met::taken) return met;
        }
    }
    actor.sum_up(travel);
    memory.drop = actor.velocity().y >= 0 ? 0 : memory.drop - units(travel.y);
    actor.apply_gravity();
    return met;
}

void Hero::fly_as_usual(const AirRules& rules) {
    if (acts() && rules.attack != AirRules::none) {
        const bool kicks = rules.attack == AirRules::kick_or_dive && speed <= basics.air_dive_speed;
        if ((kicks && now(State::jump_kick)) || now(State::dive)) return;
    }
    if (crouches() && rules.pounds && now(State::ground_pound)) return;
    drift();
    const Met met = air_move(rules.grabs_ledges);
    if (met == Met::floor) {
        check_fall();
        land(rules.landing);
    } else if (met == Met::wall && speed > basics.wall_hit_speed && has(State::wall_hit)) {
        mirror();
        next(State::wall_hit);
    } else if (met == Met::wall) {
        set_speed(0);
    }
}

void Hero::check_fall(bool forward) { mark(marks::fall_counts | (forward ? marks::fell_forward : 0)); }

void Hero::land(Landing landing) {
    memory.landing = landing;
    go_next(State::land);
}

void Hero::come_to_rest(Landing landing) {
    memory.landing = landing;
    go_next(State::land_stop);
}

void Hero::bounce(double share) {
    set_rise(-share * rise());
    actor.launch(actor.velocity());
    ++memory.phase;
}

void Hero::crash(Blow blow) {
    actor.emit(events::bonked, metres_a_second(std::abs(speed)), along(wall_));
    stop_rising();
    go_next(State::bonk);
    memory.blow = blow;
}

void Hero::glance_off() {
    mirror();
    turn_round();
}

void Hero::recoil_off() {
    glance_off();
    stop_rising();
    set_speed(-speed);
}

bool Hero::is_long_in_the_air(double ticks) const {
    return ticks > basics.airborne_ticks && !face_below({}, basics.low_sensor, -basics.airborne_height);
}

}  // namespace gambol::sm64
