// The pieces that meetings and their states share.
#include "interactions/rules.hpp"

namespace gambol::interactions {

void release(Actor& actor, const Rules& rules, Vec3 velocity) {
    if (std::exchange(actor.memory(rules.memory).riding, false)) actor.emit(events::music, 0, {}, {}, "stop");
    const Object held = std::exchange(actor.memory(rules.health->vitals).held, {});
    if (actor.object(held)) actor.emit(events::released, length(velocity), normalized(velocity), held);
}

void set_speed(Limbs& body, double speed) {
    body.set_level(body.ahead() * speed);
    body.actor.claim();
}

void stay(Actor& actor) {
    actor.set_velocity(unit_y * (actor.grounded() ? 0 : std::min(actor.velocity().y, 0.0)));
    if (actor.grounded()) {
        actor.walk({});
    } else if (is_under_water(actor, actor.height() / 4)) {
        actor.set_velocity({});
    } else if (!actor.move_in_air().grounded) {
        actor.apply_gravity();
    }
}

void glide_by(Actor& actor, Vec3 offset) {
    actor.set_grounded(false);
    actor.fly(offset, {.snap = 0, .skims = true});
    actor.set_grounded(false);
}

bool has_floor_at(const Actor& actor, Vec3 offset) {
    constexpr double deepest_floor = 10'000;  // In metres.
    const Vec3 from = offset + unit_y * (actor.height() / 2);
    return actor.cast({.from = from, .to = from - unit_y * deepest_floor}).has_value();
}

bool is_doused(const Actor& actor, const Rules& rules) {
    const std::optional<Water> water = actor.water();
    return water && Senses(actor).units(water->surface) > rules.hiss_depth;
}

void resume(Actor& actor, const Rules& rules) {
    constexpr double swimming_share =
        0.625;  // Of the height: the depth at which that moveset starts to swim.
    const bool deep = is_under_water(actor, swimming_share * actor.motor().height);
    if (!deep || !actor.hand_over(rules.swim_idle)) return actor.finish();
    actor.set_grounded(false);
}

bool knock(Actor& actor, const Rules& rules, Knock strength) {
    actor.knock = strength;
    const Animation look = actor.animation();
    const bool clings = look == Animation::pole || look == Animation::handstand ||
                        look == Animation::ladder || look == Animation::hang || look == Animation::climb;
    const bool swims = (actor.traits() & submerged) != 0;
    if (clings || (swims && actor.can_enter(rules.swim_knock))) actor.set_grounded(false);
    return actor.hand_over(swims              ? rules.swim_knock
                           : actor.grounded() ? rules.knockdown
                                              : rules.bonk) ||
           actor.hand_over(rules.knocked_back);
}

}  // namespace gambol::interactions
