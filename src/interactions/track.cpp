// The types of a track that is taken at speed: springs, robots, power-ups, and the volumes of loops and
// tubes.
#include "interactions/types.hpp"
#include "moves/sonic/basics.hpp"

namespace gambol::interactions {
namespace {

/// In m/s: a pixel a tick in the Sonic games, which these types' figures come from.
double sonic_speed(const Encounter& met, double pixels_a_tick) {
    return pixels_a_tick * (sonic::pixel * sonic::rate) * met.actor.motor().scale;
}

}  // namespace

void meet_spring(Encounter& met) {
    // The sines of 22.5 and 67.5 degrees, which part the three kinds.
    constexpr double sideways = 0.3827, upright = 0.9239;
    Actor& actor = met.actor;
    const Vec3 axis = rotate(met.object.pose.rotation, unit_y), level = normalized(horizontal(axis));
    const double strength = sonic_speed(met, met.facts.value);
    const bool lifts = std::abs(axis.y) > sideways, shoves = std::abs(axis.y) < upright;
    // With this share of the speed, it has only just been thrown, and has yet to get clear.
    constexpr double thrown_share = 0.85;
    const auto has_speed = [&](Vec3 way) { return dot(actor.velocity(), way) > strength * thrown_share; };
    if ((!lifts || has_speed(unit_y * std::copysign(1.0, axis.y))) && (!shoves || has_speed(level))) return;

    actor.set_velocity((shoves ? level * strength : horizontal(actor.velocity())) +
                       unit_y * (lifts              ? std::copysign(strength, axis.y)
                                 : actor.grounded() ? 0
                                                    : actor.velocity().y));
    if (shoves) actor.set_facing(met.rules.spring_flips && !lifts ? actor.facing() + 180 : heading(level));
    actor.claim();
    if (lifts) {
        met.let_go();
        actor.launch(actor.velocity());
        actor.finish();
    } else {
        actor.control_lock = met.rules.spring_lock;
    }
    if (!actor.grounded()) actor.begin_flight({.maximum_cap = unlimited});
    met.round.memory.sprung_from = met.object.object;
    met.emit(events::bounced, strength, {}, axis);
}

void rebound(Encounter& met) {
    Actor& actor = met.actor;
    const Vec3 velocity = actor.velocity();
    met.round.memory.sprung_from = met.object.object;
    if (met.facts.has(object_traits::boss)) {
        if (dot(velocity,
                met.object.pose.position + unit_y * ((met.facts.shape.height - actor.height()) / 2)) <= 0)
            return;
        actor.set_velocity(velocity * -met.rules.boss_rebound);
        if (actor.grounded()) actor.claim();
        return;
    }
    if (actor.grounded()) return;
    const double middle = met.object.pose.position.y + met.facts.shape.height / 2 - met.facts.shape.down;
    const double nudge = sonic_speed(met, 1);
    const double rise = velocity.y > 0                ? velocity.y - nudge
                        : actor.height() / 2 > middle ? -velocity.y
                                                      : velocity.y + nudge;
    actor.set_velocity(horizontal(velocity) + unit_y * rise);
    met.emit(events::bounced, rise);
}

void meet_power_up(Encounter& met) {
    Actor& actor = met.actor;
    const Powers power = met.facts.power;
    met.collect();
    actor.wear(static_cast<Powers>((actor.worn() & ~((power & powers::shields) != 0 ? powers::shields : 0)) |
                                   power));
    if ((power & powers::speed_shoes) == 0) return;
    met.round.vitals.cap_time = std::max({met.round.vitals.cap_time, met.rules.shoes_ticks, met.body.pace});
    met.emit(events::music, 0, "power_up");
}

/// With no value, it goes by the side that the body's middle is on: the first path is on its +X.
void meet_path_switcher(Encounter& met) {
    Actor& actor = met.actor;
    if (met.facts.has(object_traits::grounded_only) && !actor.grounded()) return;
    const double side = to_local(met.object.pose, actor.body_up() * (actor.height() / 2)).x;
    const bool first = met.facts.value == 0 ? side >= 0 : met.facts.value == 1;
    actor.take_path(first ? first_path_layer : second_path_layer);
}

}  // namespace gambol::interactions
