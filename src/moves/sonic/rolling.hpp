// The tuning of `sonic_roll`, and the steps of its tick, which the charged moves also take.
#pragma once

#include "moves/sonic/runner.hpp"

namespace gambol::sonic {

/// roll.cpp gives the meanings.
struct Rolling : Move {
    enum TurnAround : int { below_brake, below_brake_and_friction, never };
    enum Cap : int { horizontal_velocity, ground_speed, nothing };

    ByCondition friction, brake;
    double start_speed, stop_speed, turn_speed, boost, top_speed, downhill, uphill_share, forced_speed, grip;
    int turn_around, cap;
    bool air_lock;

    /// True if it has turned round, and is to have no friction on this tick.
    bool steer(Runner& body) const;
    /// Friction, standing up, and the move. `start` is the speed before steering.
    void coast(Runner& body, double start, bool has_friction = true) const;
    /// Starts a roll at the runner's speed, with no friction on this tick.
    void set_off(Runner& body, bool moves) const;

protected:
    void pull(Runner& body) const;
    bool try_jump(Runner& body) const { return body.try_jump(air_lock ? basics->locked_leap : basics->leap); }

private:
    void move(Runner& body, bool stands) const;
};

}  // namespace gambol::sonic
