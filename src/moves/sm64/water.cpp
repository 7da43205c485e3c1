#include "moves/sm64/water.hpp"

namespace gambol::sm64 {
namespace {

/// In units. A body that was put at a depth is at it, and a floor that it only skims has not been met.
constexpr double rounding = 0.001;

}  // namespace

bool is_shallow(const Hero& hero) {
    return !hero.actor.has(powers::metal_cap) &&
           depth_in_water(hero.actor).value_or(0) < hero.basics.water.shallow_depth;
}

double lift_for(const Hero& hero) {
    if (hero.actor.has(powers::metal_cap)) return -hero.basics.water.metal_sink;
    if (is_shallow(hero)) return hero.basics.water.lift;
    return hero.is_in(State::plunge) || hero.is_in(State::swim_idle) ||
                   (hero.actor.traits() & invulnerable) != 0
               ? -hero.basics.water.idle_sink
               : 0;
}

bool surfaces(Hero& hero) {
    const std::optional<double> depth = depth_in_water(hero.actor);
    if (depth && *depth >= hero.basics.water.float_depth - rounding) return false;
    const bool stands =
        hero.actor.grounded() ||
        (depth &&
         hero.actor.fly(unit_y * hero.metres(*depth - hero.basics.water.float_depth), {.skims = true})
             .grounded);
    if (depth && !stands) return false;
    hero.actor.emit(events::left_water, length(hero.actor.velocity()), unit_y);
    return stands ? hero.go_now(State::walk) : hero.fall_now();
}

Brushed water_move(Hero& hero, bool lands) {
    Actor& actor = hero.actor;
    const std::optional<Water> water = actor.water();
    Vec3 step = (actor.velocity() + (water ? water->current : Vec3{})) * actor.dt();
    if (const double room = hero.metres(depth_in_water(actor).value_or(0) - hero.basics.water.float_depth);
        step.y > room) {
        step.y = room;
        hero.set_rise(0);
    }
    if (actor.grounded()) actor.set_grounded(false);
    const Moved& moved = actor.fly(step, {.skims = true});
    const bool floor = moved.grounded && moved.travel.y > step.y + hero.metres(rounding);
    const Brushed brushed{floor, moved.hit_ceiling, moved.hit_wall, actor.ground_normal()};
    if (floor && lands) {
        actor.emit(events::landed, std::max(-actor.velocity().y, 0.0), brushed.floor_normal);
    } else if (moved.grounded) {
        actor.set_grounded(false);
    }
    return brushed;
}

Brushed settle(Hero& hero, bool lands) {
    Memory& memory = hero.memory;
    memory.pitch_rate = memory.yaw_rate = 0;
    hero.speed = move_toward(hero.speed, 0, hero.basics.water.drag * hero.pace);
    hero.set_rise(approach(hero.rise(), lift_for(hero), hero.basics.water.rise_gain * hero.pace,
                           hero.basics.water.sink_gain * hero.pace));
    memory.pitch = static_cast<Angle>(move_toward(memory.pitch, 0, hero.basics.water.levelling * hero.pace));
    hero.set_level(hero.ahead() * (hero.speed * cosine_of(memory.pitch)));
    return water_move(hero, lands);
}

}  // namespace gambol::sm64
