// The types that are caught, ridden or picked up.
#include "interactions/types.hpp"

namespace gambol::interactions {
namespace {

bool can_catch(const Encounter& met) {
    return met.flies() && !met.is(hands_full) && (!met.round.vitals.held || met.round.memory.riding);
}

void pick_up(Encounter& met, bool rides) {
    met.let_go();
    met.mark();
    met.round.vitals.held = met.object.object;
    met.round.memory.riding = rides;
    met.emit(events::picked_up, rides ? 1 : 0);
    met.stop();
}

bool is_grabbed(Encounter& met) {
    const bool spared = met.is_invulnerable() && met.is(airborne | attacking | invulnerable);
    if (!spared && within(met.bearing() + 180, met.object.facing(), met.rules.grab_angle) &&
        met.be_caught(met.rules.grabbed)) {
        met.actor.set_facing(met.object.facing());
        return true;
    }
    met.push_out_by(grabbing_pad);
    return false;
}

/// The ticks of a first punch before its hand can take anything.
bool winds_up(const Encounter& met) {
    constexpr double wind_up_ticks = 3;
    return met.is(striking) && !met.is(airborne) && met.body.count() <= wind_up_ticks;
}

/// True if it reaches for the object, whether or not it gets it.
bool reaches_for(Encounter& met) {
    const Rules& rules = met.rules;
    const bool presses = rules.grabs_on_press && met.actor.grounded() && met.actor.pressed(rules.action);
    const bool reaches = (met.actor.struck() & strikes::grab) != 0 &&
                         (met.is(striking) || !met.facts.has(object_traits::grabber));
    if (met.round.vitals.held || !met.actor.can_enter(rules.lifting)) return false;
    if (!presses && !reaches && !winds_up(met)) return false;
    const bool in_reach = met.facts.has(object_traits::boss)
                              ? within(met.actor.facing(), met.object.facing(), rules.tail_angle)
                              : met.is_ahead(rules.grab_angle);
    met.stop();
    if (!in_reach || (!presses && !reaches)) return true;
    met.actor.consume(rules.action);
    pick_up(met, false);
    met.start(rules.lifting);
    return true;
}

}  // namespace

void meet_pole(Encounter& met) {
    if (!can_catch(met) || met.object.object == met.round.memory.last_left ||
        !met.actor.can_enter(met.rules.pole_grab))
        return;
    met.let_go();
    met.start(met.rules.pole_grab, met.body.speed_ahead());
}

void meet_owl(Encounter& met) {
    if (can_catch(met) && !met.is(flying) && !met.round.memory.riding &&
        met.round.memory.since_owl > met.rules.owl_ticks)
        met.be_caught(met.rules.riding_owl);
}

void meet_shell(Encounter& met) {
    if (met.round.memory.riding) return;
    if ((met.attack() != Attack::from_above && !met.is(walking)) ||
        !met.actor.can_enter(met.rules.riding_shell))
        return met.push_out_by(close_pad);
    pick_up(met, true);
    met.emit(events::music, 0, "power_up");
    met.start(met.rules.riding_shell);
}

void meet_grabbable(Encounter& met) {
    using namespace object_traits;
    const Attack attack = met.attack();
    if (met.facts.has(kickable) && (attack == Attack::kick || attack == Attack::sweep))
        return met.strike(attack);
    if (met.facts.has(grabber) && is_grabbed(met)) return;
    if (!met.facts.has(ungrabbable) && reaches_for(met)) return;
    if (!met.facts.has(boss)) met.push_out_by(grabbing_pad);
}

}  // namespace gambol::interactions
