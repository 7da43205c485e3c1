// The types that are taken.
#include "interactions/types.hpp"

namespace gambol::interactions {
namespace {

void end_level(Encounter& met) {
    VitalState& vitals = met.round.vitals;
    vitals.healing = vitals.hurting = 0;
    vitals.cap_time = std::min(vitals.cap_time, 1.0);
    met.emit(events::music, 0, "fade");
    met.emit(events::level_ended, met.facts.value,
             met.facts.has(object_traits::grand) ? "grand_star" : "star");
}

double ticks_of(const Rules& rules, Powers given) {
    const auto of = [&](Powers power, double ticks) { return (given & power) != 0 ? ticks : 0; };
    return std::max({of(powers::wing_cap, rules.wing_ticks), of(powers::metal_cap, rules.metal_ticks),
                     of(powers::vanish_cap, rules.vanish_ticks)});
}

}  // namespace

void meet_coin(Encounter& met) {
    met.collect();
    met.heal(met.facts.value);
    met.add_coins(met.facts.value);
}

void meet_water_ring(Encounter& met) {
    met.collect();
    met.heal(met.facts.value);
}

void meet_star(Encounter& met) {
    VitalState& vitals = met.round.vitals;
    if (vitals.is_dead()) return;
    met.let_go();
    met.collect();
    if (met.facts.has(object_traits::key)) {
        vitals.keys |= 1U << met.facts.value;
    } else {
        ++vitals.stars;
    }
    met.emit(events::sound, 0, "star");
    if (!met.facts.has(object_traits::no_exit)) end_level(met);
    met.round.memory.dance_owed = met.flies() && met.start(met.rules.star_drop);
    if (!met.round.memory.dance_owed) met.start(met.rules.star_dance);
}

void meet_cap(Encounter& met) {
    if (met.actor.in_state(met.rules.blown)) return;
    VitalState& vitals = met.round.vitals;
    const Powers power = met.facts.power;
    met.collect();
    met.stop();
    // The timer ends the powers, so even one that lasts no time must start it.
    if (power != 0) vitals.cap_time = std::max({vitals.cap_time, ticks_of(met.rules, power), met.body.pace});
    met.actor.wear(met.actor.worn() | power);
    vitals.owns_cap = vitals.owns_cap || power == 0;
    vitals.bare = met.is(resting | walking) && met.start(met.rules.putting_on_cap);
    met.emit(events::sound, 0, "star");
    met.emit(events::sound, 0, "cheer");
    if (power != 0) met.emit(events::music, 0, (power & powers::metal_cap) != 0 ? "metal" : "power_up");
}

}  // namespace gambol::interactions
