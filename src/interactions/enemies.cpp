// The types that harm, and that are attacked.
#include "interactions/types.hpp"

namespace gambol::interactions {
namespace {

bool is_side_or_top(Attack attack) { return attack != Attack::none && attack != Attack::from_below; }

void defeat(Encounter& met, Attack attack) {
    met.strike(attack);
    if (met.is_ball()) return rebound(met);
    if (attack == Attack::from_above) met.bounce();
    if (attack == Attack::pound) met.start(met.rules.pound_stomp);
    if (attack == Attack::from_below) met.body.set_rise(0);
}

void tell_shoved(Encounter& met, Vec3 velocity) {
    met.mark();
    met.emit(events::shoved, length(velocity), {}, normalized(velocity));
}

/// The two trade their speeds along the line between them, by their weights.
void collide(Encounter& met, double radius) {
    const Vec3 line = direction(met.bearing());
    const double own = dot(met.actor.velocity(), line), other = dot(met.object.velocity, line);
    const double ratio = radius / met.rules.bully_mass;
    constexpr double bully_advantage = 3;
    const Vec3 level = horizontal(met.actor.velocity()) + line * (bully_advantage * ratio * other - own);
    tell_shoved(met, horizontal(met.object.velocity) + line * (own / ratio - other));

    const double course = level == Vec3{} ? met.bearing() + 180 : heading(level);
    met.actor.set_facing(course + (within(course, met.actor.facing(), 90) ? 0 : 180));
    met.actor.set_velocity(level + unit_y * met.actor.velocity().y);
    met.actor.claim();
    knock(met.actor, met.rules, Knock::soft);
}

}  // namespace

void meet_wind(Encounter& met) {
    const Rules& rules = met.rules;
    const StateLink state = met.actor.can_enter(rules.blown) ? rules.blown : rules.knocked_back;
    if (!met.can_be_caught(state)) return;
    met.actor.set_facing(met.object.facing() + 180);
    met.body.set_rise(rules.gust_rise);
    set_speed(met.body, -rules.gust_speed);
    met.actor.launch(met.actor.velocity());
    met.actor.knock = Knock::hard;
    met.be_caught(state);
}

void meet_flame(Encounter& met) {
    if (!met.is_harmable() || met.actor.has(powers::metal_cap | powers::fire_shield)) return;
    if (met.rules.health->by_rings) return met.take_blow();
    met.mark();
    met.emit(events::was_hit);
    if (met.is(submerged) || is_doused(met.actor, met.rules)) return met.emit(events::sound, 0, "hiss");
    met.let_go();
    met.start(met.flies() && met.body.rise() <= 0 ? met.rules.burning_fall : met.rules.burning_jump);
}

void meet_bullet(Encounter& met) {
    if (met.is_invulnerable() || met.actor.has(powers::vanish_cap | powers::super)) return;
    if (met.actor.has(powers::metal_cap)) return met.tell_attacked(Attack::fast);
    met.take_blow();
}

void meet_clam(Encounter& met) {
    met.stop();
    if (!met.facts.has(object_traits::swallows)) {
        met.hurt();
        return;
    }
    met.mark();
    met.emit(events::was_hit);
    met.round.vitals.hidden = true;
    met.kill();
}

void meet_bully(Encounter& met) {
    const Rules& rules = met.rules;
    const double radius = met.body.units(met.facts.shape.radius);
    if (const Attack attack = met.attack_in_metal(); is_side_or_top(attack)) {
        met.push_out_by(wide_pad);
        set_speed(met.body, -rules.bully_recoil);
        met.strike(attack);
        tell_shoved(met, met.body.ahead() * met.body.metres_a_second(std::min(rules.bully_speed / radius,
                                                                              measure::speed.highest)));
        met.stop();
    } else if (met.is_harmable()) {
        met.round.vitals.shielded = rules.bully_shield;
        met.push_out_by(wide_pad);
        met.let_go();
        collide(met, radius);
        met.stop();
    }
}

void meet_shock(Encounter& met) {
    if (!met.is_harmable()) return;
    met.take_damage();
    met.round.vitals.shield_owed = true;
    met.start(met.rules.shocked);
}

void meet_bounce_top(Encounter& met) {
    if (const Attack attack = met.attack_in_metal(); is_side_or_top(attack)) return defeat(met, attack);
    met.hurt();
}

void meet_bounce_top_bottom(Encounter& met) {
    if (const Attack attack = met.attack_in_metal(); attack != Attack::none) return defeat(met, attack);
    met.hurt();
}

void meet_spiny(Encounter& met) {
    if (met.attack() == Attack::punch) return met.strike(Attack::punch);
    met.hurt();
}

void meet_block(Encounter& met) {
    const Attack attack = met.attack();
    if (attack == Attack::none || attack == Attack::fast || attack == Attack::from_above) return;
    met.strike(attack);
    if (attack == Attack::from_below) met.body.set_rise(0);
    met.stop();
}

}  // namespace gambol::interactions
