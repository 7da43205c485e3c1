// A Meeting, with what the built-in types need besides.
#pragma once

#include "gambol/meeting.hpp"
#include "interactions/rules.hpp"

namespace gambol::interactions {

/// What all of one tick's meetings share.
struct Round {
    const Rules& rules;
    Memory& memory;
    VitalState& vitals;
    bool invulnerable;
    Vec3 travel;  ///< Of the last tick, in the local frame. None unless touches are swept.
    Object sprung_from{};
    bool stopped = false, changed_state = false, checked_in = false;

    /// The part of the travel that counts against an object, which may have been carried along too.
    Vec3 travel_past(const ObjectView& object, double dt) const {
        if (travel == Vec3{} || object.object == sprung_from) return {};
        return object.facts->carrier == Body{} ? travel : travel - object.velocity * dt;
    }
};

class Encounter : public Meeting {
public:
    Encounter(Actor& acting, const ObjectView& met, bool grazing, std::size_t place, Round& shared)
        : Meeting(acting, met, grazing),
          body(acting),
          round(shared),
          rules(shared.rules),
          facts(*met.facts),
          place_(place) {}

    Limbs body;
    Round& round;
    const Rules& rules;
    const ObjectFacts& facts;

    static Encounter& of(Meeting& meeting) { return static_cast<Encounter&>(meeting); }
    static const Encounter& of(const Meeting& meeting) { return static_cast<const Encounter&>(meeting); }

    bool is(Traits any_of) const { return (actor.traits() & any_of) != 0; }
    /// Airborne, and not swimming.
    bool flies() const { return is(airborne) && !is(submerged); }
    bool is_ball() const { return (actor.struck() & strikes::ball) != 0; }
    /// The same as attack(), but with the metal cap or the super power any touch is one.
    Attack attack_in_metal() const {
        return actor.has(powers::metal_cap | powers::super) ? Attack::fast : attack();
    }
    /// Of the character's cylinder, in metres.
    double reach() const { return std::min(body.metres(rules.reach), actor.motor().radius); }
    void push_out_by(double units) { push_out(body.metres(units)); }

    /// Starts a state that is about the object, and stops. `value` is for that state to read.
    bool start(StateLink state, double value = 0);
    /// The same, and it also lets go and marks the object.
    bool be_caught(StateLink state);
    /// Nothing draws a character out of a whirlpool.
    bool can_be_caught(StateLink state) const {
        return actor.can_enter(state) && !actor.in_state(state) && !actor.in_state(rules.whirlpool);
    }
    /// Takes the object's value in wedges, and marks it.
    void take_damage();
    /// Does so, and is knocked back, even on a graze.
    void take_blow();
    void tell_attacked(Attack attack);
    void recoil(Attack attack);

private:
    friend class gambol::Meeting;

    void lose_rings();

    std::size_t place_;
};

/// Whether two facings are within this many degrees of each other, the limit included.
bool within(double first, double second, double degrees);

}  // namespace gambol::interactions
