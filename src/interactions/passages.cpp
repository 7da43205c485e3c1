// The types that are entered, opened or read.
#include "interactions/types.hpp"

namespace gambol::interactions {
namespace {

/// Or slowing to a stop.
bool is_walking(const Encounter& met) {
    return met.is(walking) ||
           (met.actor.animation() == Animation::run && !met.is(submerged) && !met.body.steers());
}

/// Once, until no door is touched.
void tell_locked(Encounter& met, double value) {
    if (!std::exchange(met.round.memory.door_told, true)) met.start(met.rules.talking, value);
}

void open(Encounter& met, bool warps) {
    if (!met.start(met.rules.opening_door, warps ? 1 : 0)) return;
    met.emit(events::opened, 0, within(met.object.facing(), met.bearing(), 90) ? "pull" : "push");
}

bool takes_press(Encounter& met, StateLink state) {
    const Rules& rules = met.rules;
    if (!met.actor.pressed(rules.action) && !(rules.jump_reads && met.actor.pressed(rules.jump)))
        return false;
    if (!met.start(state, met.facts.value)) return false;
    met.actor.consume(rules.action);
    met.actor.consume(rules.jump);
    return true;
}

}  // namespace

void meet_cage(Encounter& met) {
    const bool spins = met.flies() && met.actor.can_enter(met.rules.cage_spin);
    const StateLink state = spins ? met.rules.cage_spin : met.rules.cage_jump;
    // A host that leaves the character where it is must not see it caught again and again.
    if (!met.can_be_caught(state) || !std::exchange(met.round.memory.warp_armed, false)) return;
    // It comes down on the cage in about a second.
    met.actor.set_velocity(horizontal(met.object.pose.position) +
                           unit_y * std::max(met.actor.velocity().y, 0.0));
    met.round.memory.warp_owed = met.be_caught(state);
}

void meet_warp(Encounter& met) {
    const bool teleports = met.facts.has(object_traits::teleporter);
    const bool still = met.is(resting) || (met.is(ducking) && met.actor.velocity() == Vec3{});
    if (!met.round.memory.warp_armed || (teleports && !still) || !met.actor.can_enter(met.rules.warping))
        return;
    met.round.memory.warp_armed = false;
    if (met.round.memory.riding) met.let_go();
    if (!teleports) met.mark();
    met.emit(events::caught);
    met.start(met.rules.warping, teleports ? 1 : 0);
}

void meet_warp_door(Encounter& met) {
    if (!is_walking(met)) return;
    VitalState& vitals = met.round.vitals;
    const std::uint32_t key = met.facts.value > 0 ? 1U << met.facts.value : 0;
    if ((key & ~vitals.keys) != 0) {
        tell_locked(met, met.facts.value);
        met.round.stopped = false;
        return;
    }
    if ((key & ~vitals.unlocked) != 0) met.emit(events::unlocked, met.facts.value);
    vitals.unlocked |= key;
    open(met, true);
}

void meet_door(Encounter& met) {
    const int missing = met.facts.value - met.round.vitals.stars;
    const bool relents =
        met.facts.has(object_traits::opens_anyway) && met.round.memory.door_told && met.is(resting);
    if (relents || (is_walking(met) && missing <= 0)) return open(met, false);
    if (is_walking(met)) tell_locked(met, missing);
}

void meet_text(Encounter& met) {
    const Rules& rules = met.rules;
    if (met.facts.has(object_traits::sign)) {
        const double front = met.object.facing();
        const bool stands = met.is(resting) || (met.is(walking) && met.actor.nearby_wall());
        const bool faces_it = within(met.bearing() + 180, front, rules.sign_angle) &&
                              within(met.actor.facing(), front + 180, rules.sign_angle);
        if (stands && faces_it) takes_press(met, rules.reading);
    } else if (met.facts.has(object_traits::speaker)) {
        met.push_out_by(talking_pad);
        if (met.is(resting | walking) && met.is_ahead(90) && takes_press(met, rules.talking)) met.mark();
    } else {
        met.push_out_by(close_pad);
    }
}

void meet_trigger(Encounter& met) {
    Memory& memory = met.round.memory;
    // NOLINTNEXTLINE(*-qualified-auto): an array's iterator is no pointer in Emscripten or MSVC.
    auto slot = std::ranges::find(memory.triggers, met.object.object);
    if (slot == memory.triggers.end()) {
        slot = std::ranges::find(memory.triggers, Object{});
        if (slot == memory.triggers.end()) return;
        met.emit(events::entered, met.facts.value);
    }
    const auto place = static_cast<std::size_t>(slot - memory.triggers.begin());
    memory.triggers[place] = met.object.object;
    memory.triggers_seen |= 1U << place;
}

void meet_checkpoint(Encounter& met) {
    VitalState& vitals = met.round.vitals;
    // Of two that overlap, the first counts.
    if (vitals.is_dead() || std::exchange(met.round.checked_in, true)) return;
    const Pose frame = met.actor.frame();
    vitals.home = to_world(frame, met.object.pose.position);
    vitals.home_facing = heading(rotate(frame.rotation * met.object.pose.rotation, unit_z));

    if (std::exchange(vitals.checkpoint, met.object.object) != met.object.object)
        met.emit(events::checkpoint, met.facts.value);
}

}  // namespace gambol::interactions
